with footballers as (
    {{ ranking('conversion', 'taker', ref('int_conversion_kicks'), among='footballer') }}
),

opportunities as (
    select
        player_id,
        sum(n_opportunities) as n_opportunities
    from {{ ref('int_selection_opportunities') }}
    where fold = 'all'
    group by player_id
)

select
    footballers.* exclude (footballers.is_from_training),
    coalesce(opportunities.n_opportunities, 0)::integer as n_opportunities,
    footballers.n_kicks = 0 as is_extrapolated,
    players.is_keeper,
    footballers.is_from_training
from footballers
left join opportunities on footballers.player_id = opportunities.player_id
inner join {{ ref('players') }} as players on footballers.player_id = players.player_id
order by footballers.population, footballers.rank
