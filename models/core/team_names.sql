with teams as (
    select * from {{ identified('teams') }}
),

names as (
    select
        population,
        unnest([name, team]) as name,
        team,
        unnest([if(name = team, null, evidence), null]) as evidence
    from teams
    union all by name
    select
        teams.population,
        countries.name,
        teams.team
    from teams
    inner join {{ ref('countries') }} as countries on teams.team = countries.country
    where teams.is_national_team
)

select
    population,
    name,
    team,
    min(evidence) as evidence
from names
group by all
order by all
