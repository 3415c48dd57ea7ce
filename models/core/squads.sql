with teams as (
    select * from {{ identified('teams') }}
),

players as (
    select * from {{ ref('players') }}
),

seen as (
    select
        player_id,
        team,
        arg_max(shirt, recency) as shirt,
        count(*) filter (where has_played and not is_repeat) as n_appearances,
        count(*) filter (where is_starter and not is_repeat) as n_starts,
        sum(is_captain::integer) filter (where not is_repeat) as n_captained,
        sum(minutes) filter (where not is_repeat) as minutes,
        min(season_year) as first_year,
        max(season_year) as last_year,
        max(match_date) as last_seen,
        max(match_date) filter (where is_starter) as last_started
    from {{ ref('int_sightings') }}
    where team is not null
    group by player_id, team
),

listed as (
    select
        given.player_id,
        coalesce(teams.team, given.team) as team,
        arg_max(given.shirt, given.place) as shirt
    from {{ ref('int_listed_players') }} as given
    left join teams on given.population = teams.population and given.team = teams.name
    where given.team is not null
    group by all
),

national_teams as (
    select distinct team as team_name from teams
    where is_national_team
)

select
    players.population,
    coalesce(seen.team, listed.team) as team,
    players.player_id,
    players.player_name,
    national_teams.team_name is not null as is_national_team,
    players.position,
    coalesce(listed.shirt, seen.shirt)::integer as shirt,
    coalesce(seen.n_appearances, 0)::integer as n_appearances,
    coalesce(seen.n_starts, 0)::integer as n_starts,
    seen.n_captained::integer as n_captained,
    seen.minutes::integer as minutes,
    seen.first_year,
    seen.last_year,
    seen.last_seen,
    seen.last_started,
    listed.player_id is not null as is_listed
from seen
full join listed on seen.player_id = listed.player_id and seen.team = listed.team
inner join players on coalesce(seen.player_id, listed.player_id) = players.player_id
left join national_teams on coalesce(seen.team, listed.team) = national_teams.team_name
order by all
