{#
  Each taker with one foot, and his record as `dive_call` and the labels need it. One of unknown foot
  is read with each. The row with no `place` is of anyone.
#}
{% macro reading_step() %}
create or replace macro steps.readings(shooter_rows) as table
with seen as (
    select
        k.taker_id,
        k.shot_zone,
        k.taker_waits,
        coalesce(k.foot, own.usual_foot) as foot,
        case
            when k.kick_type != 'training' then 1
            else {{ worth_of_a_training_kick(
                "count(k.shot_zone) over (partition by k.taker_id, k.kick_type)"
            ) }}
        end as worth
    from {{ distinct_kicks(ref("kicks")) }} as k
    inner join query_table(shooter_rows) as own on k.taker_id = own.player_id
    where {{ is_of_fitted_type("k", ref("kicks")) }}
),

counted as (
    select
        r.place,
        r.player_id,
        r.foot,
        {% for zone in placement_zones() %}
        count(*) filter (where {{ placement_of("seen.shot_zone", "r.foot") }} = '{{ zone }}')
            as n_{{ zone }},
        sum(seen.worth) filter (where {{ placement_of("seen.shot_zone", "r.foot") }} = '{{ zone }}')
            as worth_{{ zone }},
        {% endfor %}
        count(seen.shot_zone) as shots_seen,
        2 * count(seen.shot_zone) filter (where seen.foot = r.foot) > shots_seen as is_usual_foot,
        count(*) filter (where seen.taker_waits) as n_waited,
        count(*) filter (where not seen.taker_waits) as n_did_not_wait
    from (
        select
            place,
            player_id,
            unnest(case when foot is null then ['left', 'right'] else [foot] end) as foot
        from query_table(shooter_rows)
        union all
        select null, null, 'right'
    ) as r
    left join seen on r.player_id = seen.taker_id
    group by r.place, r.player_id, r.foot
)

-- The fit holds his shots relative to the foot, so it serves only for the foot that he used.
select
    concat(counted.place, counted.foot) as reading,
    counted.* exclude (
        {% for zone in placement_zones() %} n_{{ zone }}, worth_{{ zone }}, {% endfor %}
    ),
    {% for zone in placement_zones() %}
    coalesce(fitted.n_{{ zone }}, counted.n_{{ zone }}) as n_{{ zone }},
    coalesce(fitted.rescaled_{{ zone }}, counted.worth_{{ zone }}, 0) as rescaled_{{ zone }},
    {% endfor %}
from counted
left join {{ ref("placement_preferences") }} as fitted
    on counted.player_id = fitted.player_id and counted.is_usual_foot
{% endmacro %}
