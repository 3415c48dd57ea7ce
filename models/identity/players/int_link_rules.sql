with sides as (
    select * from {{ ref('stg_sheets__player_links') }}
),

records as (
    select * from {{ ref('int_player_records') }}
),

named_records as (
    select
        record_id,
        population,
        source_player_id,
        is_team_part,
        unnest(name_keys) as name_key
    from records
),

-- An id, else a name in the sheets, else every part of a split name, else a name in a feed.
readings as (
    select
        sides.*,
        records.record_id,
        records.population,
        1 as preference
    from sides
    inner join records on sides.player = records.record_id
    union all
    select
        sides.*,
        named.record_id,
        named.population,
        case
            when named.source_player_id is not null then 4
            when named.is_team_part then 3
            else 2
        end as preference
    from sides
    inner join named_records as named on sides.name_key = named.name_key
    where sides.team_key is null or ends_with(named.record_id, '@' || sides.team_key)
),

meant as (
    select * from readings
    qualify preference = min(preference) over (partition by source_row, side)
),

rules as (
    select distinct
        a.source_row,
        a.is_same,
        least(a.record_id, b.record_id) as record_a,
        greatest(a.record_id, b.record_id) as record_b
    from meant as a
    inner join meant as b on a.source_row = b.source_row and a.population = b.population
    where a.side = 'a' and b.side = 'b' and (a.is_same or a.record_id != b.record_id)
),

causes as (
    select
        sides.source_row,
        case
            when count(meant.record_id) = 0
                then format('no player is called or has the id ''{}''.', sides.player)
            when count(meant.record_id) filter (where meant.preference = 4) > 1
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
