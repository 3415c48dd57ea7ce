-- The kicks that `what_matters` rests on, and those that it leaves out.
select
    is_fitted,
    kick_type,
    sum(n_kicks)::bigint as n_kicks,
    sum(n_shootouts)::bigint as n_shootouts,
    count(*) as n_competitions
from what_matters_kicks
where population = $population
group by all
order by all
