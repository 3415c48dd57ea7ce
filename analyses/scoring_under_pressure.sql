-- Do takers score less when a miss loses the shootout? Read the intervals before answering.
select
    population,
    category as pressure,
    n_kicks,
    share as scored,
    share_lower,
    share_upper
from kick_breakdowns
where dimension = 'pressure' and result = 'goal'
order by population, pressure
