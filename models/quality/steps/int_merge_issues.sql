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
select * from unknown_sources
