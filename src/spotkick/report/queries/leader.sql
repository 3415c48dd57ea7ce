select
    *,
    (
        select any_value(opening_kicks) from ranked
        where ranked.ranking = $ranking and ranked.population = $population
    ) as opening_kicks,
    count(*) over () as n_ranked,
    count(*) filter (where training_weight > 0) over () as n_trained
from query_table($ranking)
where population = $population
order by rank
limit 1
