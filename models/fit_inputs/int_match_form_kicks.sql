with kicks as (
    select
        population,
        taker_id,
        keeper_id,
        kick_type,
        season_year,
        is_goal,
        {{ days_of('fitted') }}
    from (select * exclude (asked_on, known_on) from {{ ref('int_fit_kicks') }}) as fitted
    where fold = 'all' and is_scored and kick_type != 'training'
),

-- Each is set against its own kind and era. A thin season borrows from all the others.
judged as (
    select
        *,
        (sum(is_goal::integer) over kind + 3) / (count(*) over kind + 4) as kind_rate,
        (sum(is_goal::integer) over era + 500 * kind_rate) / (count(*) over era + 500) as rate
    from kicks
    window
        kind as (partition by population, kick_type),
        era as (partition by population, kick_type, season_year)
)

select
    population,
    unnest(['taker', 'keeper']) as role,
    unnest([taker_id, keeper_id]) as player_id,
    {{ middle_day('judged') }} - date '1970-01-01' as day,
    is_goal as success,
    ln(rate / (1 - rate)) as expected
from judged
