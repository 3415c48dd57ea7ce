with kicks as (
    select * from {{ ref('kicks') }}
    where duplicate_of is null
),

ids as (
    select distinct
        source,
        population,
        source_player_id,
        team,
        team_name,
        player_id
    from {{ ref('int_identified_mentions') }}
    where role = 'squad'
),

in_squads as (
    select
        listed.* replace (ids.team_name as team),
        ids.player_id,
        listed.minutes > 0 or listed.is_starter as has_played
    from {{ ref('stg_appearances') }} as listed
    inner join ids
        on
            listed.source = ids.source and listed.population = ids.population
            and listed.source_player_id = ids.source_player_id
            and listed.team is not distinct from ids.team
),

at_kicks as (
    select
        kick_id,
        unnest([taker_id, keeper_id]) as player_id,
        unnest([team, {{ keepers_team('kicks') }}]) as team,
        unnest([if(kick_type = 'in_play', false, null), true]) as is_in_goal
    from kicks
    union all
    select
        risk_sets.kick_id,
        risk_sets.player_id,
        kicks.team,
        risk_sets.is_keeper as is_in_goal
    from {{ ref('risk_sets') }} as risk_sets
    inner join kicks on risk_sets.kick_id = kicks.kick_id
    where risk_sets.is_listed
),

sightings as (
    select
        *,
        -- Two feeds may hold one match.
        match_date is not null and row_number() over (
            partition by player_id, match_date order by {{ provider_rank('provider') }}
        ) > 1 as is_repeat
    from in_squads
    union all by name
    select
        at_kicks.player_id,
        at_kicks.team,
        at_kicks.is_in_goal,
        kicks.source,
        kicks.match_date,
        kicks.season,
        kicks.season_year,
        kicks.source_row
    from at_kicks
    inner join kicks on at_kicks.kick_id = kicks.kick_id
    where at_kicks.player_id is not null
)

select
    * exclude (source_row, source_player_id, player_name, player_full_name),
    -- Orders them in time as far as the sources allow; an unknown date counts as early.
    (season_year, coalesce(match_date, date '1800-01-01'), coalesce(source_row, 0), source, team)
        as recency
from sightings
