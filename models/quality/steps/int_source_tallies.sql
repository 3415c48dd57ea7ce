-- Counts each source's own rows: once merged, a sound source would hide a mirrored one.
with kicks as (
    select
        *,
        {{ placement_of('shot_zone', 'foot') }} as placement,
        {{ zone_of('x_m') }} as measured_zone
    from {{ ref('stg_kicks') }}
),

-- Each check asks what share of a source's relevant kicks agree with how football works.
evidence as (
    select
        source,
        'dive_matches_saved_shot' as check_name,
        -- A mirror leaves the centre where it is, so only sides can show one.
        if('centre' in (dive_zone, shot_zone), null, dive_zone = shot_zone) as agrees
    from kicks
    where outcome = 'saved' and dive_zone is not null and shot_zone is not null
    union all
    select
        source,
        'zone_matches_coordinates' as check_name,
        if('centre' in (measured_zone, shot_zone), null, measured_zone = shot_zone) as agrees
    from kicks
    where measured_zone is not null
    union all
    select
        source,
        'goals_are_inside_the_frame' as check_name,
        not {{ is_outside_frame('x_m', 'z_m') }} as agrees
    from kicks
    where outcome = 'goal' and coalesce(x_m, z_m) is not null
    union all
    select
        source,
        'dominant_side_is_favoured' as check_name,
        if(placement = 'centre', null, placement = 'dominant') as agrees
    from kicks
    where placement is not null
),

-- Sheets too small to judge alone, such as one a match, are still judged together.
scoped as (
    select * from evidence
    union all
    select * replace ('all sheets' as source) from evidence
    where source like 'sheets/%'
    qualify count(distinct evidence.source) over (partition by check_name) > 1
)

select
    source,
    check_name,
    count(*) as n_relevant,
    count(agrees) as n_telling,
    count(*) filter (where agrees) as n_agreeing
from scoped
group by all
