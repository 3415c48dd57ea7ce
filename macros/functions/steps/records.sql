{# What is on record for each of a list of players. #}
{% macro record_step() %}
create or replace macro steps.records(ids) as table
with parts as (
    select k.taker_id as player_id, 'taken' as part, k.is_goal, null as zone
    from {{ counted_kicks(ref("kicks")) }} as k
    union all
    select k.taker_id, 'aimed', null, k.shot_zone from {{ aimed_kicks(ref("kicks")) }} as k
    union all
    select k.keeper_id, 'faced', k.is_goal, k.dive_zone from {{ counted_kicks(ref("kicks")) }} as k
)

select
    player_id,
    count(*) filter (where part = 'taken') as kicks_taken,
    count(*) filter (where part = 'taken' and is_goal) as goals_scored,
    {% for zone in ["left", "centre", "right"] %}
    count(*) filter (where part = 'aimed' and zone = '{{ zone }}') as shots_{{ zone }},
    {% endfor %}
    count(*) filter (where part = 'faced') as kicks_faced,
    count(*) filter (where part = 'faced' and is_goal) as goals_conceded,
    count(zone) filter (where part = 'faced') as dives_seen
from (select distinct unnest(ids) as player_id) left join parts using (player_id)
group by player_id
{% endmacro %}
