{% set last_season = var('backtest_last_season', none) %}
{% set fewest_kicks = 20 %}

with kicks as (
    select * from {{ ref('kicks') }}
    where kick_type != 'training' and taker_id is not null and outcome is not null
),

-- Time runs in seasons. A single season is split by its dates instead.
timed as (
    select
        population,
        kick_id,
        match_date,
        {{ 'false' if last_season else 'true' }}
        and count(distinct season_year) over (partition by population) < 2 as is_by_date,
        if(is_by_date, match_date - date '1970-01-01', season_year) as period
    from kicks
),

periods as (
    select
        population,
        period,
        sum(count(*)) over (partition by population order by period)
        / sum(count(*)) over (partition by population) as share_so_far
    from timed
    where period is not null
    group by population, period
),

cutoffs as (
    select
        population,
        {% if last_season %}
            {{ (last_season | string)[:4] | int }} as last_period
        {% else %}
            first(period order by abs(share_so_far - 0.8), period) as last_period
        {% endif %}
    from periods
    where share_so_far < 1
    group by population
),

sides as (
    select
        timed.population,
        timed.kick_id,
        timed.match_date,
        timed.period <= cutoffs.last_period as is_past
    from timed
    inner join cutoffs on timed.population = cutoffs.population
    where timed.period is not null
    -- Calendars overlap: a summer league's next season opens before a winter league's has ended.
    qualify
        is_past
        or coalesce(
            timed.match_date
            > max(timed.match_date) filter (where is_past) over (partition by timed.population),
            true
        )
)

select
    population,
    kick_id,
    is_past
from sides
where {{ var('backtest', true) }}
qualify least(
    count(*) filter (where is_past) over (partition by population),
    count(*) filter (where not is_past) over (partition by population)
) >= {{ fewest_kicks }}
