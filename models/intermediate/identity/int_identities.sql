with kicks as (
    select * from {{ ref('int_distinct_kicks') }}
),

mentions as (
    select
        population,
        unnest([taker_id, keeper_id]) as player_id,
        unnest([taker_name, keeper_name]) as player_name
    from kicks
    union all
    select
        kicks.population,
        on_pitch.player_id,
        on_pitch.player_name
    from {{ ref('int_distinct_on_pitch') }} as on_pitch
    inner join kicks on on_pitch.kick_id = kicks.kick_id
)

select
    player_id,
    population,
    coalesce(max(player_name), player_id) as player_name,
    false as identity_doubt
from mentions
where player_id is not null
group by player_id, population
