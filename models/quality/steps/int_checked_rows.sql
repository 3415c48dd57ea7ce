{{ config(materialized='view') }}

-- depends on {{ source('spotkick_data', 'expectations_yml') }}
-- Each source's own rows: once merged, a sound source would hide a mirrored one.
with kicks as (
    select
        *,
        -- A mirror leaves the centre where it is, so only sides can show one.
        nullif(shot_zone, 'centre') as shot_side
    from {{ ref('stg_kicks') }}
)

select
    * exclude (shot_side),
    {{ is_goal('outcome') }} as is_goal,
    nullif(dive_zone, 'centre') = shot_side as is_dive_on_shot_side,
    nullif({{ zone_of('x_m') }}, 'centre') = shot_side as is_zone_on_side_of_x,
    {{ placement_of('shot_side', 'foot') }} = 'dominant' as is_to_dominant_side,
    if(coalesce(x_m, z_m) is null, null, not {{ is_outside_frame('x_m', 'z_m') }})
        as is_inside_frame
from kicks
