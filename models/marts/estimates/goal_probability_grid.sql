with estimates as (
    {{ estimates_of('post_shot') }}
)

select
    cells.population,
    cells.foot,
    cells.x_m,
    cells.z_m,
    estimates.mean as prob_mean,
    estimates.lower as prob_lower,
    estimates.upper as prob_upper
from {{ ref('int_post_shot_points') }} as cells
inner join estimates
    on
        cells.population = estimates.population
        and cells.foot = estimates.foot
        and cells.point_id = estimates.label
where cells.is_cell
order by cells.population, cells.foot, cells.z_m, cells.x_m
