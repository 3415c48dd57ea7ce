with at_kicks as (
    select taker_id as player_id from {{ distinct_kicks(ref('kicks')) }}
    union
    select player_id from {{ ref('risk_sets') }}
)

select
    counts.population,
    'all' as fold,
    counts.player_id,
    counts.experience
from {{ ref('player_counts') }} as counts
semi join at_kicks on counts.player_id = at_kicks.player_id
