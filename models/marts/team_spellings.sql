with sizes as (
    select
        population,
        team,
        count(*) as n_players
    from {{ ref('squads') }}
    group by population, team
),

names as (
    select
        population,
        team,
        {{ searchable_team_words('name') }} as words
    from {{ ref('team_names') }}
)

select distinct
    names.population,
    names.team,
    array_to_string(names.words, ' ') as plain_name,
    coalesce(sizes.n_players, 0)::integer as n_players
from names
left join sizes on names.population = sizes.population and names.team = sizes.team
order by names.population, names.team, plain_name
