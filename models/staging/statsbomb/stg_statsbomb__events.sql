with events as (
    select
        source_file,
        source_match_id,
        unnest(events, max_depth := 2)
    from {{ ref('stg_statsbomb__matches') }}
),

teams as (
    select
        source_match_id,
        source_team_id,
        max(team) as team
    from events
    group by all
)

select
    events.*,
    opponents.team as opponent
from events
left join teams as opponents
    on
        events.source_match_id = opponents.source_match_id
        and events.source_team_id != opponents.source_team_id
