with kicks as (
    select * from {{ distinct_kicks(ref('kicks')) }}
    where taker_id is not null
),

past as (
    select kicks.*
    from kicks
    semi join {{ ref('int_backtest_split') }} as split
        on kicks.kick_id = split.kick_id and split.is_past
),

-- Judged on the past alone: later seasons must not decide what the backtest learns from.
faults_in_past as (
    {{ collection_faults('past') }}
),

folds as (
    select
        'all' as fold,
        *
    from kicks
    union all by name
    select
        'past' as fold,
        past.* exclude (past.excluded_reason),
        faults_in_past.excluded_reason
    from past
    left join faults_in_past on past.kick_id = faults_in_past.kick_id
)

select
    folds.* exclude (folds.foot, folds.placement),
    {{ has_trusted_outcome('folds') }} as is_scored,
    -- A kick with no foot on record is taken with the taker's usual one.
    coalesce(folds.foot, if(folds.fold = 'past', past_feet.foot, players.foot)) as likely_foot,
    {{ placement_of('folds.shot_zone', 'likely_foot') }} as placement,
    -- Training alone cannot show how it differs from matches, so it takes the reference level.
    if(
        {{ var('kick_type_term', true) }}
        and not {{ is_from_training('folds.population', 'kicks') }},
        folds.kick_type,
        'in_play'
    ) as modelled_kick_type
from folds
left join {{ ref('players') }} as players on folds.taker_id = players.player_id
left join {{ ref('int_past_feet') }} as past_feet on folds.taker_id = past_feet.player_id
where {{ is_of_fitted_type('folds', 'kicks') }}
