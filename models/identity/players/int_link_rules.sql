with sides as (
    select * from {{ ref('stg_sheets__player_links') }}
),

meant as (
    select * from ({{ records_meant('sides') }})
    qualify preference = min(preference) over (partition by source_row, side)
),

rules as (
    select distinct
        a.source_row,
        a.is_same,
        least(a.record_id, b.record_id) as record_a,
        greatest(a.record_id, b.record_id) as record_b
    from meant as a
    inner join meant as b
        on a.source_row = b.source_row and a.record_population = b.record_population
    where a.side = 'a' and b.side = 'b' and (a.is_same or a.record_id != b.record_id)
),

causes as (
    select
        sides.source_row,
        case
            when count(meant.record_id) = 0
                then format('no player is called or has the id ''{}''.', sides.player)
            when count(meant.record_id) filter (where meant.preference in (4, 5)) > 1
                then format(
                    '''{}'' may be any of {}. Give the id.',
                    sides.player, string_agg(meant.record_id, ', ' order by meant.record_id)
                )
        end as cause
    from sides
    left join meant on sides.source_row = meant.source_row and sides.side = meant.side
    group by sides.source_row, sides.side, sides.player
),

faults as (
    select
        format('player_links.csv, row {}: {}', source_row, coalesce(
            min(cause),
            'these are a man and a woman, or one name twice. To part namesakes, write Name@Team.'
        )) as fault
    from causes
    group by source_row
    having min(cause) is not null or source_row not in (select rules.source_row from rules)
)

select * from rules
{{ stop_on_faults('faults') }}
