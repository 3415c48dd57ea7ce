-- Where the kicks end: of all teams, of all clubs, and of each of these teams.
with national_teams as (select team from squads where is_national_team),

held as (
    select
        unnest(['all', if(is_of_clubs, 'clubs', null), 'team', 'team']) as scope,
        unnest([null, null, team, opponent]) as team,
        (season_year, season) as season,
        match_date
    from (
        select *, coalesce(team, opponent) not in (from national_teams) as is_of_clubs
        from kicks
        where population = $population and season_year is not null and kick_type != 'training'
    )
)

select
    scope,
    team,
    min(season)[2] as first_season,
    max(season)[2] as last_season,
    max((season, coalesce(match_date, date '1800-01-01')))[2].nullif('1800-01-01') as last_date
from held
where scope in ('all', 'clubs') or scope = 'team' and list_contains($teams, team)
group by scope, team
order by scope, team
