-- Scoring by where the ball went, with the kicks that missed the goal counted, and its Wilson interval.
with aimed as (
    select
        coalesce(foot, 'unknown') as foot,
        shot_zone,
        is_goal,
        unnest(['any', coalesce(shot_height, 'unknown')]) as height
    from distinct_kicks
    where population = $population and left_out_for is null and shot_zone is not null
)

select
    foot,
    height,
    shot_zone,
    count(*) as n_kicks,
    count(*) filter (where is_goal) as n_goals,
    n_goals / n_kicks as rate,
    (n_goals + z ** 2 / 2 - z * sqrt(n_goals * (1 - rate) + z ** 2 / 4)) / (n_kicks + z ** 2) as lower,
    (n_goals + z ** 2 / 2 + z * sqrt(n_goals * (1 - rate) + z ** 2 / 4)) / (n_kicks + z ** 2) as upper
from aimed, (select 1.959964::double as z)
-- A handful with no foot do not earn a table beside the others.
where
    foot != 'unknown'
    or (select count_if(foot = 'unknown') >= least(10, count(*)) from aimed where height = 'any')
group by foot, height, shot_zone, z
order by all
