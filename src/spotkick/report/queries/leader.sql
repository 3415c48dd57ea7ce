select
    *,
    count(*) over () as n_ranked
from query_table($ranking)
where population = $population
order by rank
limit 1
