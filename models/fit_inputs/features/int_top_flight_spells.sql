{#- One club's log says nothing of its league, and no club has this many opponents. #}
{% set fewest_fixtures = 30 %}
{#- A side of a league of twenty has a part in one kick in ten, so misses this many once in 500. #}
{% set kicks_to_drop_out = 60 %}

with kicks as (
    select
        kicks.population,
        kicks.competition,
        kinds.kind,
        kicks.season,
        list_sort([kicks.team, kicks.opponent]) as fixture,
        coalesce(kicks.known_on, 'infinity') as known_on
    from {{ kicks_in_time(ref('kicks')) }} as kicks
    inner join {{ ref('int_competition_kinds') }} as kinds on kicks.competition = kinds.competition
    where kinds.kind not in ('cup', 'other') and kicks.is_youth is not true
),

days as (
    select
        population,
        competition,
        known_on,
        sum(count(*)) over (partition by population, competition order by known_on) as n_kicks
    from kicks
    group by population, competition, known_on
),

leagues as (
    select
        population,
        competition,
        list_sort(list(first_known_on))[{{ fewest_fixtures }}] as known_from
    from (
        select
            population,
            competition,
            min(known_on) as first_known_on
        from kicks
        where kind != 'international' and list_count(fixture) = 2
        group by population, competition, fixture
    ) as fixtures
    group by population, competition
    having known_from is not null
),

sightings as (
    select distinct
        kicks.* exclude (kicks.fixture),
        unnest(kicks.fixture) as team,
        days.n_kicks + {{ kicks_to_drop_out }} as dropped_at
    from kicks
    inner join days
        on
            kicks.population = days.population
            and kicks.competition = days.competition
            and kicks.known_on = days.known_on
),

in_leagues as (
    select
        seen.*,
        greatest(seen.known_on, leagues.known_from) as starts_on,
        days.known_on as ends_on
    from sightings as seen
    inner join leagues
        on seen.population = leagues.population and seen.competition = leagues.competition
    asof left join days
        on
            seen.population = days.population
            and seen.competition = days.competition
            and seen.dropped_at <= days.n_kicks
),

at_home as (
    select
        population,
        team,
        min(starts_on) as first_day
    from in_leagues
    group by population, team
),

-- Where its league is not on record, a club that plays abroad is taken to be of the top flight.
abroad as (
    select
        seen.*,
        seen.known_on as starts_on,
        at_home.first_day as ends_on
    from sightings as seen
    left join at_home on seen.population = at_home.population and seen.team = at_home.team
    where seen.kind = 'international'
),

national_teams as (
    select distinct
        population,
        team,
        '-infinity'::date as starts_on
    from {{ ref('squads') }}
    where is_national_team
),

spells as (
    select * from in_leagues
    where kind = 'league'
    union all
    select * from abroad
    union all by name
    select * from national_teams
)

select
    population,
    team,
    competition,
    season,
    known_on,
    starts_on,
    ends_on
from spells
where team is not null
