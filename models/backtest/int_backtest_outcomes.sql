with past as (
    select * from {{ ref('int_fit_kicks') }}
    where fold = 'past'
),

-- A foot that is not on record never comes from the taker's later kicks.
future as (
    select
        fitted.* exclude (placement),
        {{ placement_of('fitted.shot_zone', 'coalesce(kicks.foot, past_feet.foot)') }} as placement
    from {{ ref('int_fit_kicks') }} as fitted
    inner join {{ ref('kicks') }} as kicks on fitted.kick_id = kicks.kick_id
    left join {{ ref('int_past_feet') }} as past_feet on fitted.taker_id = past_feet.player_id
    where fitted.fold = 'all' and {{ is_after_split('fitted.kick_id') }}
),

both_sides as (
    select * from past
    union all by name
    select * from future
),

events (task, event) as (
    values
    {% for zone in placement_zones() %}
        ('placement', '{{ zone }}'),
    {% endfor %}
    ('goal', 'goal'),
    ('wrong_way', 'wrong_way')
)

select
    events.task,
    both_sides.population,
    both_sides.fold = 'past' as is_past,
    both_sides.kick_id,
    both_sides.kick_type,
    both_sides.modelled_kick_type,
    both_sides.taker_id,
    both_sides.keeper_id,
    both_sides.zone_source,
    events.event,
    -- The same kicks count as in each task's fit.
    case
        when events.task = 'placement' then both_sides.placement = events.event
        when not both_sides.is_scored then null
        when events.task = 'goal' then both_sides.is_goal
        else both_sides.is_wrong_way
    end as happened
from both_sides
cross join events
where happened is not null
