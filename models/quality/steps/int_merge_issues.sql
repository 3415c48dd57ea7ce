{% set cells = {
    'taker': 'taker_name', 'keeper': 'keeper_name', 'outcome': 'outcome', 'kick_type': 'kick_type',
    'minute': 'minute', 'date': 'match_date', 'team': 'team', 'opponent': 'opponent',
    'foot': 'foot', 'dive_zone': 'dive_zone', 'place': 'shot_zone'
} %}

with records as (
    select * from {{ ref('stg_kicks') }}
),

differences as (
    select
        *,
        unnest(differences) as cell
    from ({{ merged_pairs() }})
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
        unnest([taker_record, keeper_record]) as record_id
    from {{ ref('int_rows') }}
),

reused_ids as (
    select
        named.source,
        named.source_file,
        min(named.source_row) as source_row,
        'one_id_two_names' as issue,
        format(
            'The id {} goes with {}. They count as one player.',
            players.source_player_id, array_to_string(players.short_names, ' and ')
        ) as detail
    from {{ ref('int_player_records') }} as players
    inner join named on players.record_id = named.record_id
    where players.has_unlike_names
    group by named.source, named.source_file, players.source_player_id, players.short_names
),

new_players as (
    select
        'players.csv' as source,
        'players.csv' as source_file,
        listed.source_row,
        'new_player' as issue,
        format('No source has {} at {}, so this is a new player.', listed.player, listed.team)
            as detail
    from {{ ref('int_listed_players') }} as listed
    anti join {{ ref('int_sightings') }} as seen on listed.player_id = seen.player_id
),

rulings as (
    select
        mapping_file,
        source,
        unnest(same_as || separate_from) as name
    from {{ ref('stg_sheets__sheets') }}
),

known as (
    select distinct source from records
),

unknown_sources as (
    select
        min(rulings.source) as source,
        min(rulings.source) as source_file,
        'unknown_source' as issue,
        format('`overlaps` names ''{}'', which is no source.', rulings.name) as detail
    from rulings
    anti join known on {{ names_source('[rulings.name]', 'known.source') }}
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
