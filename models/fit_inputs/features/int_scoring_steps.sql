{#- The best of many years is often two standard errors out by luck. #}
{% set least_z = 3 %}
{#- A change is left to a steady trend only if that is this many times likelier than a step. #}
{% set odds_for_a_trend = 3 %}

with kicks as (
    select
        *,
        is_goal::integer - avg(is_goal::integer) over own as surprise
    from {{ ref('int_circumstances') }}
    where season_year is not null
    window own as (partition by population, collection, kick_type)
),

-- A side's kicks in one shootout share its day, so they count as one outcome.
outcomes as (
    {% for question, year in trends().items() %}
        select
            population,
            '{{ step_of(question) }}' as question,
            collection,
            kick_type,
            {{ year }} as year,
            coalesce(shootout_side, kick_id) as outcome,
            count(*) as n_kicks,
            sum(surprise) as surprise
        from kicks
        group by all
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

seasons as (
    select
        * exclude (outcome, n_kicks, surprise),
        sum(n_kicks) as n_kicks,
        sum(surprise) as surprise,
        sum(surprise ** 2) as squared_surprise
    from outcomes
    group by all
),

-- A step up to each year. That to the first year would change nothing, so it stands for the line.
shapes as (
    select distinct
        population,
        question,
        nullif(year, min(year) over (partition by population, question)) as step_year
    from seasons
),

within_collections as (
    select
        seasons.*,
        shapes.step_year,
        coalesce((seasons.year >= shapes.step_year)::integer, seasons.year) as x,
        x - sum(x * seasons.n_kicks) over own / sum(seasons.n_kicks) over own as centred
    from seasons
    inner join shapes
        on seasons.population = shapes.population and seasons.question = shapes.question
    window own as (
        partition by
            seasons.population, seasons.collection, seasons.kick_type,
            seasons.question, shapes.step_year
    )
),

-- Each shape's likelihood is exp(z² / 2) times that of no change, by a score test.
tests as (
    select
        population,
        question,
        step_year,
        sum(squared_surprise * centred ** 2) as variance,
        round(sum(surprise * centred) ** 2 / variance, 6) as z_squared
    from within_collections
    group by population, question, step_year
    having variance > 1e-9
)

select
    steps.population,
    steps.question,
    arg_max(steps.step_year, (steps.z_squared, steps.step_year)) as step_year
from tests as steps
inner join tests as line
    on steps.population = line.population and steps.question = line.question
where steps.step_year is not null and line.step_year is null
group by steps.population, steps.question
having
    -- Between two seasons alone, the step is the line.
    count(*) > 1
    and max(steps.z_squared) > {{ least_z }} ** 2
    and avg(exp((steps.z_squared - line.z_squared) / 2)) > 1 / {{ odds_for_a_trend }}
