-- Those seen on the pitch for a kick, and how many have taken none in any source.
select
    count(distinct player_id) as n_footballers,
    count(distinct player_id) filter (
        where player_id not in (select taker_id from distinct_kicks where taker_id is not null)
    ) as n_never_took
from risk_sets
semi join (from distinct_kicks where population = $population) using (kick_id)
