with events as (
    select
        source_file,
        first_position,
        unnest(events, max_depth := 2)
    from {{ ref('base_wyscout__events') }}
),

first_copies as (
    select
        * exclude (position, first_position),
        position - first_position + 1 as source_row
    from events
    -- A match saved in two files counts once.
    qualify dense_rank() over (
        partition by source_match_id order by length(source_file), source_file
    ) = 1
),

sides as (
    select * from {{ ref('stg_wyscout__sides') }}
),

timed as (
    select
        first_copies.*,
        first_copies.seconds / 60 + case first_copies.period
            when '1H' then 0
            when '2H' then 45
            when 'E1' then 90
            when 'E2' then 105
        end as minutes_elapsed,
        case
            when first_copies.period = '1H' then 45
            when first_copies.period = '2H' and sides.has_extra_time then 90
            when first_copies.period = 'E1' then 105
        end as next_period_starts
    from first_copies
    left join sides
        on
            first_copies.source_match_id = sides.source_match_id
            and first_copies.source_team_id = sides.source_team_id
)

select
    * exclude (next_period_starts),
    -- Minutes on the clock that lineups use, which stands still in added time before a break. The
    -- row keeps such events in order, and a shootout comes after everything.
    coalesce(least(minutes_elapsed, next_period_starts - 0.5), 1000) + source_row * 1e-9 as moment
from timed
