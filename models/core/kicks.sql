with distinct_kicks as (
    select * from {{ ref('int_distinct_kicks') }}
),

identities as (
    select * from {{ ref('int_identities') }}
),

collection_faults as (
    {{ collection_faults('distinct_kicks') }}
)

select
    kicks.kick_id,
    kicks.source,
    kicks.source_match_id,
    kicks.match_id,
    kicks.kick_number::integer as kick_number,
    kicks.match_date,
    kicks.competition,
    kicks.season,
    kicks.season_year::integer as season_year,
    kicks.population,
    kicks.kick_type,
    kicks.team,
    kicks.opponent,
    kicks.taker_id,
    kicks.keeper_id,
    kicks.source_taker_id,
    kicks.source_keeper_id,
    takers.player_name as taker_name,
    keepers.player_name as keeper_name,
    kicks.outcome,
    kicks.outcome = 'goal' as is_goal,
    kicks.foot,
    kicks.x_m,
    kicks.z_m,
    kicks.goal_line_x_m,
    kicks.goal_line_z_m,
    kicks.shot_zone,
    kicks.zone_source,
    {{ placement_of('kicks.shot_zone', 'kicks.foot') }} as placement,
    kicks.dive_zone,
    kicks.dive_zone != kicks.shot_zone as is_wrong_way,
    kicks.minute::integer as minute,
    (kicks.goals_for - kicks.goals_against)::integer as score_difference,
    case sign(score_difference)
        when -1 then 'behind'
        when 0 then 'level'
        when 1 then 'ahead'
    end as score_state,
    case
        when kicks.outcome is null then 'no_outcome'
        when kicks.taker_id is null then 'no_taker'
        else collection_faults.excluded_reason
    end as excluded_reason,
    kicks.source_file,
    kicks.source_row::integer as source_row
from distinct_kicks as kicks
left join identities as takers on kicks.taker_id = takers.player_id
left join identities as keepers on kicks.keeper_id = keepers.player_id
left join collection_faults on kicks.kick_id = collection_faults.kick_id
order by kicks.source_file, kicks.source_row
