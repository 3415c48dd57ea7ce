{% set last_season = setting('backtest_last_season') %}
{% set last_year = (last_season | string)[:4] | int if last_season else 'null' %}

with kicks as (
    select
        * exclude (tasks),
        unnest(list_distinct(tasks)) as task
    from {{ ref('int_timed_kicks') }}
),

days as (
    select
        task,
        population,
        known_on as starts_on,
        sum(count(*)) over (partition by task, population order by known_on) as n_known,
        floor(log2(n_known / {{ backtest_fewest_kicks() }}))::integer as doublings,
        max(max(known_on) filter (where season_year <= {{ last_year }}))
            over (partition by task, population) as first_allowed
    from kicks
    group by task, population, known_on
),

-- A model is fitted at 20, 80 and 320 kicks, and then whenever they have doubled. That depends on
-- the past alone, so new kicks leave the earlier fits as they are.
refits as (
    select
        task,
        population,
        if(doublings < 4, doublings // 2 + 1, doublings - 1) as number,
        min(starts_on) as first_day
    from days
    where doublings >= 0 {{ 'and starts_on >= first_allowed' if last_season }}
    group by all
),

folds as (
    select
        *,
        lead(first_day, 1, 'infinity') over (partition by task, population order by number)
            as next_first_day
    from refits
),

in_folds as (
    select
        kicks.* exclude (asked_on),
        folds.task || '_' || folds.number as fold,
        kicks.known_on > folds.first_day as is_held_out,
        if(
            kicks.asked_on >= folds.first_day
            and coalesce(kicks.season_year > {{ last_year }}, true),
            kicks.asked_on,
            null
        ) as asked_on
    from kicks
    inner join folds
        on
            kicks.task = folds.task
            and kicks.population = folds.population
            and kicks.asked_on < folds.next_first_day
)

select * from in_folds
qualify count(asked_on) over (partition by population, fold) > 0
