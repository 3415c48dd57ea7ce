-- Scoring by where the ball went, with the kicks that missed the goal counted.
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
    count(*) filter (where is_goal) as n_goals
from aimed
-- A handful with no foot do not earn a table beside the others.
where
    foot != 'unknown'
    or (select count_if(foot = 'unknown') >= least(10, count(*)) from aimed where height = 'any')
group by all
order by all
