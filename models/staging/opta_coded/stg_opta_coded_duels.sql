-- A keeper's event further than this from a kick is not about it.
{% set most_seconds_apart = 30 %}

with events as (
    select * from {{ ref('stg_opta_coded_events') }}
    where is_kick or kind = 'penalty_faced'
),

candidates as (
    select
        kick.source_file,
        kick.source_row,
        faced.source_row as keeper_row,
        faced.source_player_id as source_keeper_id,
        faced.dive_zone,
        coalesce(
            faced.opposite_event_id = kick.event_id, kick.opposite_event_id = faced.event_id
        ) as is_linked,
        [
            (is_linked is null)::integer,
            abs(faced.seconds - kick.seconds),
            abs(faced.moment - kick.moment),
            faced.moment,
            kick.moment
        ] as distance
    from events as kick
    inner join events as faced
        on
            kick.source_file = faced.source_file
            and kick.source_match_id = faced.source_match_id
            and kick.source_team_id != faced.source_team_id
    where
        kick.is_kick
        and faced.kind = 'penalty_faced'
        -- Old files link nothing, so there the clock decides.
        and coalesce(
            is_linked,
            kick.period = faced.period
            and abs(faced.seconds - kick.seconds) <= {{ most_seconds_apart }}
        )
)

select
    source_file,
    source_row,
    source_keeper_id,
    dive_zone
from candidates
qualify
    distance = min(distance) over (partition by source_file, source_row)
    and (is_linked or distance = min(distance) over (partition by source_file, keeper_row))
