-- Whose own placement record says most, and how does it differ from everyone's?
select
    takers.player_name,
    takers.n_kicks,
    round(takers.own_record_weight, 2) as own_record_weight,
    round(takers.prob_dominant, 2) as prob_dominant,
    round(everyone.prob_dominant, 2) as prob_dominant_for_anyone,
    round(everyone.kicks_to_outweigh_split) as kicks_to_outweigh_split
from placement_preferences as takers
inner join placement_split as everyone on takers.population = everyone.population
where takers.population = 'men'
order by takers.own_record_weight desc
limit 10
