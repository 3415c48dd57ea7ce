{% set n_rows = 80 %}

with shots as (
    select * from {{ ref('int_post_shot_shots') }}
),

feet as (
    select distinct
        population,
        fold,
        foot
    from shots
),

cells as (
    select
        'cell ' || across.i || ' ' || up.i as point_id,
        {{ goal_height_m() }}::double / {{ n_rows }} as side_m,
        round((across.i + 0.5) * side_m - {{ goal_half_width_m() }}, 5) as x_m,
        round((up.i + 0.5) * side_m, 5) as z_m
    -- A goal is three times as wide as it is high.
    from range(3 * {{ n_rows }}) as across (i)
    cross join range({{ n_rows }}) as up (i)
)

select
    feet.*,
    cells.* exclude (cells.side_m),
    true as is_cell
from feet
cross join cells
union all by name
select
    * exclude (kick_id, is_goal),
    kick_id as point_id,
    false as is_cell
from shots
