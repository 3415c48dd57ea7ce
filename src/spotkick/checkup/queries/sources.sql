-- The largest sources, then the rest as one.
with totals as (
    select
        source,
        sum(n_records) as n_records,
        sum(n_kicks) as n_kicks,
        sum(n_goals) as n_goals,
        sum(n_with_keeper) as n_with_keeper,
        sum(n_with_shot_zone) as n_with_shot_zone,
        sum(n_with_dive) as n_with_dive,
        bool_or(is_simulated) as is_simulated,
        row_number() over (order by sum(n_records) desc, source) as place
    from coverage
    group by source
)

select
    if(count(*) = 1, any_value(source), format('{:,} smaller sources', count(*))) as name,
    count(*) as n_sources,
    sum(columns('^n_'))::bigint,
    bool_or(is_simulated) as is_simulated
from totals
group by least(place, $room)
order by min(place)
