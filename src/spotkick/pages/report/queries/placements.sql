select
    player,
    foot,
    idiosyncrasy_rank as rank,
    round(idiosyncrasy, 3) as idiosyncrasy,
    [n_dominant, n_non_dominant, n_centre] as counts,
    [round(prob_dominant, 4), round(prob_non_dominant, 4), round(prob_centre, 4)] as chances,
    round(own_record_weight, 4) as own_weight
from placement_preferences
inner join page_players using (player_id)
where population = $population
order by rank
