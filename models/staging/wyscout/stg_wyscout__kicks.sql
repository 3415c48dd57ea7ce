with events as not materialized (
    select * from {{ ref('stg_wyscout__events') }}
),

shots as (
    select
        kicks.*,
        list_min(list_intersect(kicks.tags, generate_series(1201, 1223))) as zone_tag,
        (
            select min({ 'row': saves.source_row, 'keeper_id': saves.source_player_id })
            from events as saves
            where
                saves.is_save_attempt
                and saves.source_player_id is not null
                and kicks.source_match_id = saves.source_match_id
                and kicks.source_team_id != saves.source_team_id
                and kicks.source_row < saves.source_row
        ) as next_save
    from events as kicks
    where kicks.is_penalty
)

select
    * replace (floor(minutes_elapsed)::integer as minute),
    (period = 'P') is true as is_shootout,
    source_player_id as source_taker_id,
    if(next_save.row <= source_row + 3, next_save.keeper_id, null) as source_keeper_id,
    -- A later attempt counts after the lineup: it finds an outfield player who went in goal.
    next_save.keeper_id as later_keeper_id,
    case
        when 101 in tags then 'goal'
        when zone_tag <= 1209 then 'saved'
        when zone_tag <= 1216 then 'off_target'
        when zone_tag <= 1223 then 'post'
        else 'missed'
    end as outcome,
    case
        when 401 in tags then 'left'
        when 402 in tags then 'right'
    end as foot,
    case
        when zone_tag in (1204, 1205, 1208, 1211, 1212, 1215, 1218, 1219, 1222) then 'left'
        when zone_tag in (1201, 1203, 1207, 1214, 1221) then 'centre'
        when zone_tag in (1202, 1206, 1209, 1210, 1213, 1216, 1217, 1220, 1223) then 'right'
    end as shot_zone,
    case
        when zone_tag in (1201, 1202, 1205, 1210, 1212, 1217, 1219) then 'low'
        when zone_tag in (1203, 1204, 1206, 1211, 1213, 1218, 1220) then 'middle'
        when zone_tag in (1207, 1208, 1209, 1214, 1215, 1216, 1221, 1222, 1223) then 'high'
    end as shot_height
from shots
