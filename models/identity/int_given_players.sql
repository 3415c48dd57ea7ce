with given as (
    select
        * replace (coalesce(team, nullif(trim(split_part(player, '@', 2)), '')) as team),
        trim(split_part(player, '@', 1)) as plain_name,
        regexp_matches(player, ':(men|women):') as is_id
    from {{ ref('stg_sheets__players') }}
),

sides as (
    select
        population,
        unnest([team, opponent]) as team
    from {{ ref('stg_kicks') }}
),

populations as (
    select
        lower(team) as team,
        min(population) as population
    from sides
    group by all
)

select
    given.* replace (coalesce(
        given.population,
        if(
            given.team is null, null,
            coalesce(populations.population, (select min(sides.population) from sides))
        )
    ) as population)
from given
left join populations on lower(given.team) = populations.team
