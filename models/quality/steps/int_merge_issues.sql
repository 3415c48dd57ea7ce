{% set cells = {
    'taker': 'taker_name', 'keeper': 'keeper_name', 'outcome': 'outcome', 'kick_type': 'kick_type',
    'minute': 'minute', 'date': 'match_date', 'team': 'team', 'opponent': 'opponent',
    'foot': 'foot', 'dive_zone': 'dive_zone', 'place': 'shot_zone'
} %}

with records as (
    select * from {{ ref('stg_kicks') }}
),

nodes as (
    select * from {{ ref('int_kick_records') }}
),

pairs as (
    select
        pairs.*,
        a.source_file as file_a,
        a.source_row as row_a,
        b.source_file,
        b.source_row,
        avg((pairs.kind in ('run', 'copy') and starts_with(a.source, 'sheets/'))::integer)
            over (partition by a.source, b.source)
        > 0.5 as is_in_a_version
    from {{ identified('merges') }} as pairs
    inner join nodes as a on pairs.node_a = a.node
    inner join nodes as b on pairs.node_b = b.node
),

differences as (
    select
        *,
        unnest(pairs.differences) as cell
    from pairs
),

disagreements as (
    select
        b.source,
        b.source_file,
        b.source_row,
        'sources_disagree' as issue,
        format(
            'This kick is also row {} of {}, where its {} is ''{}'', not ''{}''. It counts once.',
            a.source_row, a.source_file, differences.cell,
            {% for side in ['a', 'b'] %}
                coalesce(case differences.cell
                    {% for cell, column in cells.items() %}
                        when '{{ cell }}' then {{ side }}.{{ column }}::varchar
                    {% endfor %}
                end, {{ side }}.season, ''){{ ',' if loop.first }}
            {% endfor %}
        ) as detail
    from differences
    inner join
        records as a
        on differences.file_a = a.source_file and differences.row_a = a.source_row
    inner join records as b
        on differences.source_file = b.source_file and differences.source_row = b.source_row
    -- Two observers differ all the time on a zone or a minute. Two versions of a sheet should not.
    where differences.cell in ('taker', 'keeper', 'outcome', 'date') or differences.is_in_a_version
    qualify row_number() over (
        partition by differences.node_b, differences.cell order by differences.node_a
    ) = 1
),

-- Without a minute, two alike rows may well be two kicks of one match.
repeats as (
    select
        source,
        source_file,
        source_row,
        'repeated_row' as issue,
        format(
            'Row {} has the same match, minute, taker and outcome. Both count: if they are one '
            || 'kick, delete one.',
            min(source_row) over alike
        ) as detail
    from records
    where
        provider = 'sheets' and kick_type = 'in_play' and minute is not null
        and outcome is distinct from 'retaken'
        and coalesce(source_match_id, match_date::varchar) is not null
    window
        alike as (
            partition by
                source, source_match_id, match_date, minute, source_taker_id, taker_name, outcome,
                shot_zone, x_m
        )
    qualify source_row > min(source_row) over alike
),

named as (
    select
        *,
        unnest([taker_mention, keeper_mention]) as mention
    from {{ ref('int_rows') }}
),

reused_ids as (
    select distinct on (own.record_id, named.source)
        named.source,
        named.source_file,
        named.source_row,
        'one_id_two_names' as issue,
        format(
            'Here {} has the id {}, and elsewhere {} has the id {}. They count as {}.',
            own.name, mentions.source_player_id, other.name, other.source_player_id,
            if(own.player_id = other.player_id, 'one player', 'two players')
        ) as detail
    from {{ ref('int_record_players') }} as own
    inner join {{ ref('int_record_players') }} as other on own.stray_from = other.record_id
    inner join {{ ref('int_identified_mentions') }} as mentions
        on own.record_id = mentions.record_id
    inner join named on mentions.mention = named.mention
    order by named.node
),

new_players as (
    select
        listed.source_file as source,
        listed.source_file,
        listed.source_row,
        'new_player' as issue,
        format('No source has {} at {}, so this is a new player.', listed.player, listed.team)
            as detail
    from {{ ref('int_listed_players') }} as listed
    anti join {{ ref('int_record_players') }} as seen
        on listed.player_id = seen.player_id and seen.sources != ['players.csv']
),

rulings as (
    select
        source,
        unnest(same_as || separate_from) as name
    from {{ ref('stg_sheets__sheets') }}
),

unknown_sources as (
    select
        min(rulings.source) as source,
        min(rulings.source) as source_file,
        'unknown_source' as issue,
        format('`overlaps` names ''{}'', which is no source.', rulings.name) as detail
    from rulings
    anti join {{ ref('int_sources') }} as known
        on starts_with(known.path, {{ as_folder('rulings.name') }})
    group by rulings.name
)

select * from disagreements
union all by name
select * from repeats
union all by name
select * from reused_ids
union all by name
select * from new_players
union all by name
select * from unknown_sources
