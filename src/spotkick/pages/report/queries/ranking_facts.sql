-- What the page says of a ranking as a whole, and how much of it the page holds.
select
    count(*) as n_ranked,
    count(*) filter (where training_weight > 0) as n_trained,
    any_value(columns(['is_mostly_assumed', 'is_from_training', 'opening_kicks', 'opens_on_active'])),
    coalesce(max(n_kicks) filter (where player is null), 0) as most_kicks_off_page
from ranked
left join page_players using (player_id)
where population = $population and ranking = $ranking
