select
    source,
    count(distinct competition) as n_competitions,
    sum(columns('^n_(records|kicks|excluded|possible_duplicates|with_.*)$'))::bigint,
    bool_or(is_population_assumed) as is_population_assumed,
    bool_or(is_kick_type_assumed) as is_kick_type_assumed
from coverage
where population = $population
group by source
order by sum(n_kicks) desc, source
