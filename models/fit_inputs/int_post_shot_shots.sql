select
    population,
    fold,
    kick_id,
    likely_foot as foot,
    -- A shot on target that was logged just outside the frame belongs on its edge.
    least(greatest(goal_line_x_m, -{{ goal_half_width_m() }}), {{ goal_half_width_m() }}) as x_m,
    least(greatest(goal_line_z_m, 0), {{ goal_height_m() }}) as z_m,
    is_goal
from {{ ref('int_fit_kicks') }}
where
    fold = 'all'
    and is_scored
    and is_main
    and outcome in ('goal', 'saved')
    and likely_foot is not null
    and goal_line_x_m is not null
    and goal_line_z_m is not null
