with competitions as (
    select
        population,
        competition,
        count(*)::integer as n_kicks
    from {{ distinct_kicks(ref('kicks')) }}
    where competition is not null
    group by population, competition
),

names as (
    select
        competition,
        competition as name
    from competitions
    union
    select
        competition,
        supplied_name as name
    from {{ ref('competition_names') }}
)

select distinct
    competitions.population,
    competitions.competition,
    array_to_string({{ searchable_competition_words('names.name') }}, ' ') as plain_name,
    competitions.n_kicks
from competitions
inner join names on competitions.competition = names.competition
order by competitions.population, competitions.competition, plain_name
