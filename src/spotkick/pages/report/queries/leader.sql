-- The first in the list that a ranking opens on.
select *, count(*) over () as n_ranked
from leaderboard(role := $role, min_kicks := $min_kicks, active := $active, population := $population)
order by rank
limit 1
