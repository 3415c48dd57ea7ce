-- What a row says that `kicks` does not follow, as the same row or another source measures better.
with labelled as (
    select
        said.source,
        said.source_file,
        said.source_row,
        said.shot_zone as said_zone,
        said.shot_height as said_height,
        said.keeper_guessed_right as said_guess,
        kicks.shot_zone,
        kicks.shot_height,
        kicks.dive_zone,
        kicks.x_m,
        kicks.goal_line_z_m as z_m,
        said.x_m = kicks.x_m as has_x,
        said.z_m = kicks.z_m as has_z,
        said.dive_zone = kicks.dive_zone and said.source = kicks.zone_source as has_zones
    from {{ ref('stg_kicks') }} as said
    inner join {{ ref('int_kick_records') }} as records
        on said.source_file = records.source_file and said.source_row = records.source_row
    inner join {{ ref('kicks') }} as kicks on records.kick_id = kicks.kick_id
    where
        coalesce(said.shot_zone, said.shot_height, said.keeper_guessed_right::varchar) is not null
        and (
            said.shot_zone != kicks.shot_zone
            or said.shot_height != kicks.shot_height
            or said.keeper_guessed_right != kicks.keeper_guessed_right
        )
),

overruled as (
    select
        *,
        'zone_against_coordinates' as issue,
        format('shot_zone is {} but x_m is {}', said_zone, x_m) as contradiction,
        has_x as is_own,
        shot_zone as answer
    from labelled
    where
        {{ is_zone_against('said_zone', 'x_m') }}
        -- Near the middle, two observers differ on the side all the time.
        and (is_own or shot_zone != 'centre')
    union all
    select
        *,
        'height_against_coordinates' as issue,
        format('shot_height is {} but z_m is {}', said_height, z_m) as contradiction,
        has_z as is_own,
        shot_height as answer
    from labelled
    where {{ is_height_against('said_height', 'z_m') }}
    union all
    select
        *,
        'guess_against_zones' as issue,
        format(
            'keeper_guessed_right is {} but shot_zone is {} and dive_zone is {}',
            if(said_guess, 'yes', 'no'), shot_zone, dive_zone
        ) as contradiction,
        has_zones as is_own,
        if(said_guess, 'a wrong guess', 'a right guess') as answer
    from labelled
    where said_guess != (dive_zone = shot_zone)
)

select
    source,
    source_file,
    source_row,
    issue,
    format(
        '{}{}. It counts as {}.',
        contradiction, if(is_own, '', ', going by another source of this kick'), answer
    ) as detail
from overruled
