with fitted as (
    {{ estimates_of('conversion') }}
),

never_took as (
    select footballers.* from {{ ref('int_footballers') }} as footballers
    anti join fitted on footballers.player_id = fitted.label and fitted.quantity = 'taker_rank'
),

-- The fit gives one estimate for all who never took a kick.
everyone as (
    select * from fitted
    where label is not null and quantity != 'taker_rank'
    union all
    select fitted.* replace (never_took.player_id as label)
    from fitted
    inner join never_took on fitted.population = never_took.population
    where starts_with(fitted.quantity, 'untried_')
),

as_takers as (
    select * replace (replace(replace(quantity, 'untried_', ''), 'footballer', 'taker') as quantity)
    from everyone
),

footballers as (
    {{ ranking('conversion', 'taker', estimates='from as_takers') }}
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
    footballers.* exclude (
        footballers.is_from_training, footballers.n_training_kicks, footballers.training_weight
    ),
    coalesce(opportunities.n_opportunities, 0)::integer as n_opportunities,
    footballers.n_kicks = 0 as is_extrapolated,
    players.is_keeper,
    footballers.is_from_training,
    footballers.n_training_kicks,
    footballers.training_weight
from footballers
left join opportunities on footballers.player_id = opportunities.player_id
inner join {{ ref('players') }} as players on footballers.player_id = players.player_id
order by footballers.population, footballers.rank
