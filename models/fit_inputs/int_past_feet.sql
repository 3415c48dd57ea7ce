with past_kicks as (
    select
        kicks.taker_id,
        sum(case kicks.foot when 'right' then 1 when 'left' then -1 end) as lean
    from {{ distinct_kicks(ref('kicks')) }} as kicks
    semi join {{ ref('int_backtest_split') }} as split
        on kicks.kick_id = split.kick_id and split.is_past
    group by kicks.taker_id
)

select
    players.player_id,
    case
        when players.foot_source != 'penalties' then players.foot
        when past_kicks.lean > 0 then 'right'
        when past_kicks.lean < 0 then 'left'
        else players.foot_apart_from_penalties
    end as foot
from {{ ref('players') }} as players
left join past_kicks on players.player_id = past_kicks.taker_id
