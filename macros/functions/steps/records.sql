{# Yields `records`: what is on record for each player of `relation`. #}
{% macro kick_records(relation) %}
listed as (select distinct player_id from {{ relation }}),

taken as (
    select
        listed.player_id,
        count(k.taker_id) as kicks_taken,
        count(*) filter (where k.is_goal) as goals_scored
    from listed left join {{ counted_kicks(ref("kicks")) }} as k on listed.player_id = k.taker_id
    group by listed.player_id
),

aimed as (
    select
        listed.player_id,
        count(*) filter (where k.shot_zone = 'left') as shots_left,
        count(*) filter (where k.shot_zone = 'centre') as shots_centre,
        count(*) filter (where k.shot_zone = 'right') as shots_right
    from listed left join {{ aimed_kicks(ref("kicks")) }} as k on listed.player_id = k.taker_id
    group by listed.player_id
),

faced as (
    select
        listed.player_id,
        count(k.keeper_id) as kicks_faced,
        count(*) filter (where k.is_goal) as goals_conceded,
        count(k.dive_zone) as dives_seen
    from listed left join {{ counted_kicks(ref("kicks")) }} as k on listed.player_id = k.keeper_id
    group by listed.player_id
),

records as (
    select * from taken inner join aimed using (player_id) inner join faced using (player_id)
)
{% endmacro %}
