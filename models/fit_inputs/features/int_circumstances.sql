{#- One slope through sixty years would pass the 1960s off as news. #}
{% set recent_years = 15 %}
{#- A few stray kicks that were set aside say nothing against the rest. #}
{% set most_set_aside = 0.02 %}

with collected as (
    select
        *,
        -- The sheets of a subfolder are one log.
        coalesce(nullif(regexp_extract(source, '^sheets/.+/'), ''), source) as collector
    from {{ ref('int_fit_kicks') }}
    where fold = 'all' and kick_type != 'training'
),

-- Where whole seasons lack their misses, the others lack some. A collection that mends its ways
-- would pass for a trend, and its kicks in play would flatter themselves beside shootouts.
sound as (
    select * from collected
    qualify
        avg(if(not is_scored and excluded_reason = 'unrecorded_misses', 1, 0)) over (
            partition by population, collector, competition, kick_type
        ) <= {{ most_set_aside }}
        and is_scored
),

seasons as (
    select
        population,
        competition,
        season_year,
        kick_type,
        collector,
        count(*) as n_kicks
    from sound
    group by all
),

-- A kick is filed under its best source, so a lesser one may be left with only the misses that the
-- best lacks. A season is therefore kept whole, under the source that gives most of it.
collections as (
    select
        population,
        competition,
        season_year,
        kick_type,
        concat_ws('|', arg_max(collector, (n_kicks, collector)), competition) as collection
    from seasons
    group by population, competition, season_year, kick_type
)

select
    kicks.population,
    kicks.kick_id,
    kicks.taker_id,
    kicks.keeper_id,
    kicks.is_goal,
    collections.collection,
    kicks.kick_type,
    shootouts.shootout_id,
    shootouts.shootout_id || '|' || shootouts.kicks_first as shootout_side,
    -- In a shootout that breaks the rules, the order and the score cannot be trusted.
    case when shootouts.is_complete then if(shootouts.kicks_first, 'first', 'second') end as turn,
    case when shootouts.is_complete then shootouts.pressure end as stakes,
    case
        when shootouts.is_complete is not true then null
        when shootouts.team_kick_number = 1 then 'first'
        when shootouts.is_sudden_death then 'sudden_death'
        else 'middle'
    end as round,
    kicks.likely_foot as foot,
    players.position,
    -- In cups the weaker side is often drawn at home, and cups are where shootouts are.
    if(kicks.kick_type = 'in_play', nullif(kicks.home_or_away, 'neutral'), null) as home_or_away,
    kicks.score_state,
    case when kicks.minute > 75 then 'late' when kicks.minute <= 75 then 'early' end as phase,
    kicks.season_year,
    max(kicks.season_year) over (partition by kicks.population) - {{ recent_years }}
        as turning_year,
    if(kicks.season_year < turning_year, turning_year, kicks.season_year) as recent_year,
    if(kicks.season_year > turning_year, turning_year, kicks.season_year) as earlier_year,
    coalesce(roles.standing, 0) as standing,
    coalesce(roles.experience, 0) as experience
from sound as kicks
inner join collections
    on
        kicks.population = collections.population
        and kicks.competition is not distinct from collections.competition
        and kicks.season_year is not distinct from collections.season_year
        and kicks.kick_type = collections.kick_type
left join {{ ref('shootouts') }} as shootouts on kicks.kick_id = shootouts.kick_id
left join {{ ref('players') }} as players on kicks.taker_id = players.player_id
left join {{ ref('int_roles') }} as roles on kicks.kick_id = roles.kick_id
