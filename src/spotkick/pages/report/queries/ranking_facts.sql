-- What the page says of a ranking as a whole.
select
    any_value(is_mostly_assumed) as is_mostly_assumed,
    any_value(is_from_training) as is_from_training,
    count(*) filter (where training_weight > 0) as n_trained,
    any_value(opening_kicks) as opening_kicks,
    any_value(opens_on_active) as opens_on_active
from query_table($ranking)
left join (
    select player_id, opening_kicks, opens_on_active from ranked where ranked.ranking = $ranking
) using (player_id)
where population = $population
having count(*) > 0
