with teams as (
    select distinct
        population,
        team
    from {{ ref('team_names') }}
),

present_spells as (
    select * from {{ ref('int_top_flight_spells') }}
    where ends_on is null
    qualify row_number() over (
        partition by population, team
        order by starts_on = '-infinity' desc, known_on desc, competition asc, season desc
    ) = 1
)

select
    teams.population,
    teams.team,
    if(spells.team is null, 'lower', 'top_flight') as standard,
    spells.competition,
    spells.season
from teams
left join present_spells as spells
    on teams.population = spells.population and teams.team = spells.team
order by teams.population, teams.team
