{#- The best of many years is often two standard errors out by luck. #}
{% set least_z = 3 %}
{#- A change is left to a steady trend only if that is this many times likelier than a step. #}
{% set odds_for_a_trend = 3 %}

with seasons as (
    {% for question, year in trends().items() %}
        select
            population,
            '{{ step_of(question) }}' as question,
            collection,
            kick_type,
            {{ year }} as year,
            count(*) as n_kicks,
            count(*) filter (where is_goal) as n_goals
        from {{ ref('int_circumstances') }}
        where season_year is not null
        group by all
        {{ 'union all' if not loop.last }}
    {% endfor %}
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
        x - sum(x * seasons.n_kicks) over own / sum(seasons.n_kicks) over own as centred,
        sum(seasons.n_goals) over own / sum(seasons.n_kicks) over own as rate
    from seasons
    inner join shapes on seasons.population = shapes.population and seasons.question = shapes.question
    window own as (
        partition by
            seasons.population, seasons.question, shapes.step_year, seasons.collection, seasons.kick_type
    )
),

-- Each shape's likelihood is exp(z² / 2) times that of no change, by a score test.
tests as (
    select
        population,
        question,
        step_year,
        sum(n_kicks * rate * (1 - rate) * centred ** 2) as variance,
        round(sum(centred * (n_goals - n_kicks * rate)) ** 2 / variance, 6) as z_squared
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
    on steps.population = line.population and steps.question = line.question and line.step_year is null
where steps.step_year is not null
group by steps.population, steps.question
having
    -- Between two seasons alone, the step is the line.
    count(*) > 1
    and max(steps.z_squared) > {{ least_z }} ** 2
    and avg(exp((steps.z_squared - line.z_squared) / 2)) > 1 / {{ odds_for_a_trend }}
