-- How much of a ranking the page holds.
select
    count(*) as n_ranked,
    coalesce(any_value(opening_kicks), 1) as opening_kicks,
    coalesce(any_value(opens_on_active), false) as opens_on_active,
    coalesce(max(ranking.n_kicks) filter (where player is null), 0) as most_kicks_off_page
from query_table($ranking) as ranking
left join page_players using (player_id)
left join (
    select player_id, opening_kicks, opens_on_active from ranked where ranked.ranking = $ranking
) using (player_id)
where population = $population
