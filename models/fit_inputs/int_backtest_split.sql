{% set last_season = var('backtest_last_season', none) %}

with kicks as (
    select * from {{ distinct_kicks(ref('kicks')) }}
    where
        {{ var('backtest', true) }}
        and kick_type != 'training' and taker_id is not null and outcome is not null
),

-- Each kick's time, told in two ways.
timed as (
    select
        population,
        kick_id,
        match_date,
        false as is_by_date,
        season_year as period,
        coalesce(season, season_year::varchar) as period_name
    from kicks
    where season_year is not null
    union all
    select
        population,
        kick_id,
        match_date,
        true as is_by_date,
        match_date - date '1970-01-01' as period,
        match_date::varchar as period_name
    from kicks
    where match_date is not null
),

periods as (
    select
        population,
        is_by_date,
        period,
        sum(count(*)) over (partition by population, is_by_date order by period) as n_so_far,
        sum(count(*)) over (partition by population, is_by_date) as n_kicks
    from timed
    group by population, is_by_date, period
),

-- A season's end if one will do, else a date: whichever leaves nearest a fifth to test on.
cutoffs as (
    select
        population,
        is_by_date,
        period as last_period
    from periods
    {% if last_season %}
        where not is_by_date and period <= {{ (last_season | string)[:4] | int }}
        qualify period = max(period) over (partition by population)
    {% else %}
        where least(n_so_far, n_kicks - n_so_far) >= {{ backtest_fewest_kicks() }}
        qualify row_number() over (
            partition by population order by is_by_date, abs(n_so_far / n_kicks - 0.8), period
        ) = 1
    {% endif %}
),

sides as (
    select
        timed.*,
        timed.period <= cutoffs.last_period as is_past
    from timed
    inner join cutoffs
        on timed.population = cutoffs.population and timed.is_by_date = cutoffs.is_by_date
),

ends as (
    select
        population,
        max(match_date) as last_past_date
    from sides
    where is_past
    group by population
),

-- Calendars overlap: a summer league's next season opens before a winter league's has ended.
in_order as (
    select sides.*
    from sides
    inner join ends on sides.population = ends.population
    where sides.is_past or coalesce(sides.match_date > ends.last_past_date, true)
),

large_enough as (
    select population
    from in_order
    group by population
    having least(count_if(is_past), count_if(not is_past)) >= {{ backtest_fewest_kicks() }}
)

select
    in_order.population,
    in_order.kick_id,
    in_order.is_past,
    in_order.period,
    in_order.period_name
from in_order
semi join large_enough on in_order.population = large_enough.population
