-- A right-footer's shots on target, in nine boxes. Misses are left out, so it is no advice on aim.
select
    ['low', 'middle', 'high'][1 + floor(z_m / (2.44 / 3))::integer] as height,
    ['left', 'centre', 'right'][1 + floor((x_m + 3.66) / 2.44)::integer] as side,
    round(avg(prob_mean), 2) as prob_of_a_goal,
    round(avg(prob_upper - prob_lower), 2) as usual_interval_width
from goal_probability_grid
where population = 'men' and foot = 'right'
group by height, side
order by min(z_m) desc, min(x_m) asc
