-- What should we expect if a shootout reaches the players who never take one?
select
    if(is_extrapolated, 'never took one', 'took one') as footballers,
    count(*) as n_players,
    round(avg(prob_median), 3) as prob_of_a_goal,
    round(avg(prob_upper - prob_lower), 3) as usual_interval_width
from footballer_rankings
where population = 'men' and not is_keeper
group by footballers
order by prob_of_a_goal desc
