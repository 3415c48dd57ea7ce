-- A row a foot. Cells run from the bottom left, along each row of the goal in turn.
select
    foot,
    count(distinct x_m) as n_across,
    count(distinct z_m) as n_up,
    list(round(prob_mean, 4) order by z_m, x_m) as mean,
    list(round(prob_lower, 4) order by z_m, x_m) as lower,
    list(round(prob_upper, 4) order by z_m, x_m) as upper
from goal_probability_grid
where population = $population
group by foot
order by foot
