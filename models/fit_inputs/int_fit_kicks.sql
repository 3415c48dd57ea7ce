with kicks as (
    select * from {{ distinct_kicks(ref('kicks')) }}
    where taker_id is not null
),

fold_kicks as (
    select * from {{ ref('int_fold_kicks') }}
),

-- Each fold judges its sources on their past alone: later seasons must not decide what it learns.
pasts as (
    select
        population,
        fold,
        source,
        max(known_on) as last_day
    from fold_kicks
    where not is_held_out and task not in {{ habit_tasks() }}
    group by all
),

timed as (
    select * from {{ ref('int_timed_kicks') }}
),

-- Between fits, undated kicks arrive a season at a time. Each is judged with the seasons before it.
batches as (
    select distinct
        source,
        competition,
        kick_type,
        known_on
    from timed
    where known_on > asked_on + 1
),

judged_kicks as (
    select
        pasts.fold as hearing,
        timed.kick_id
    from pasts
    inner join timed
        on
            pasts.population = timed.population
            and pasts.source = timed.source
            and pasts.last_day >= timed.known_on
    union all
    select
        batches.known_on::varchar as hearing,
        timed.kick_id
    from timed
    inner join batches
        on
            timed.source = batches.source
            and timed.competition is not distinct from batches.competition
            and timed.kick_type = batches.kick_type
            and timed.known_on <= batches.known_on
),

faults as (
    {{ collection_faults('judged_kicks', each='hearing') }}
),

folds as (
    select
        kicks.*,
        'all' as fold,
        false as is_held_out,
        -- A kick with no foot on record is taken with the taker's usual one.
        coalesce(kicks.foot, players.foot) as likely_foot,
        {{ is_of_main_type('kicks', 'kicks') }} as is_main
    from kicks
    left join {{ ref('players') }} as players on kicks.taker_id = players.player_id
    where {{ is_of_fitted_type('kicks', 'kicks') }}
    union all by name
    select
        kicks.* exclude (kicks.excluded_reason),
        if(fold_kicks.is_held_out, null, faults.excluded_reason) as excluded_reason,
        fold_kicks.task,
        fold_kicks.fold,
        fold_kicks.is_held_out,
        fold_kicks.asked_on,
        -- A held-out kick that is in doubt is still predicted, but never learned from.
        if(fold_kicks.is_held_out and faults.kick_id is not null, '9999-01-01', fold_kicks.known_on)
            as known_on,
        fold_kicks.likely_foot,
        true as is_main
    from fold_kicks
    inner join kicks on fold_kicks.kick_id = kicks.kick_id
    left join faults
        on
            fold_kicks.kick_id = faults.kick_id
            and if(fold_kicks.is_held_out, fold_kicks.known_on::varchar, fold_kicks.fold)
            = faults.hearing
),

-- Sheets whose zones are read by the same words share a way of drawing them.
sheets as (
    select
        source,
        min(source) over (partition by zone_words) as drawing
    from {{ ref('stg_sheets__sheets') }}
)

select
    folds.* exclude (folds.foot, folds.placement),
    {{ has_trusted_outcome('folds') }} as is_scored,
    {{ placement_of('folds.shot_zone', 'folds.likely_foot') }} as placement,
    case folds.shot_height
        when 'low' then 'low'
        when 'middle' then 'raised'
        when 'high' then 'raised'
    end as height,
    coalesce(sheets.drawing, folds.zone_source, folds.source) as labels_drawing,
    if(folds.x_m is null, labels_drawing, 'coordinates') as placement_drawing,
    if(folds.goal_line_z_m is null, labels_drawing, 'coordinates') as height_drawing
from folds
left join sheets on coalesce(folds.zone_source, folds.source) = sheets.source
