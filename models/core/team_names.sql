with teams as (
    select * from {{ ref('int_teams') }}
)

select
    population,
    unnest([team, team_name]) as name,
    team_name as team
from teams
union
select
    teams.population,
    countries.name,
    teams.team_name as team
from teams
inner join {{ ref('countries') }} as countries on teams.team_name = countries.country
order by all
