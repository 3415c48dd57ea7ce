-- Scoring by where the ball went, with the kicks that missed the goal counted.
with aimed as (
    select
        coalesce(foot, 'unknown') as foot,
        shot_zone,
        is_goal,
        unnest([
            'any',
            case
                when goal_line_z_m > 1.6 then 'high'
                when goal_line_z_m > 0.8 then 'middle'
                when goal_line_z_m is not null then 'low'
            end
        ]) as height
    from distinct_kicks
    where
        population = $population
        and excluded_reason is null
        and (kick_type != 'training' or $is_from_training)
        and shot_zone is not null
)

select
    foot,
    height,
    shot_zone,
    count(*) as n_kicks,
    count(*) filter (where is_goal) as n_goals
from aimed
where height is not null
group by all
order by all
