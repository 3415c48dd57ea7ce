with history as (
    select * from {{ kicks_in_time(ref('kicks')) }}
),

present as (
    select
        risk_sets.kick_id as occasion,
        risk_sets.player_id,
        history.team,
        history.asked_on
    from {{ ref('risk_sets') }} as risk_sets
    inner join history on risk_sets.kick_id = history.kick_id
),

features as (
    {{ choice_features('present', 'history', ref('risk_sets'), ref('players'), ref('shootouts')) }}
)

select * exclude (has_record) rename (occasion as kick_id) from features
