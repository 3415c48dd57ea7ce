with kicks as (
    select * from {{ ref('int_training_kicks') }}
),

appearances as (
    unpivot kicks on taker_id as taker, keeper_id as keeper into name role value player_id
),

members as (
    select
        population,
        role,
        player_id,
        mode(squad order by squad) as squad,
        count(*) filter (where is_scored)::integer as n_kicks,
        count(*) filter (where is_scored and is_goal)::integer as n_goals,
        max(match_date) as last_date
    from appearances
    group by population, role, player_id
),

present as (
    select * from members
    qualify coalesce(last_date > max(last_date) over (partition by population, squad) - 365, true)
),

effects as (
    select
        present.*,
        generate_subscripts(fitted.draws, 1) as draw,
        unnest(fitted.draws)::double as effect
    from present
    inner join {{ ref('effect_draws') }} as fitted
        on present.player_id = fitted.player_id and present.role = fitted.effect
    where fitted.model = 'training'
),

intercepts as (
    select
        population,
        generate_subscripts(draws, 1) as draw,
        unnest(draws)::double as intercept
    from {{ ref('parameter_draws') }}
    where model = 'training' and parameter = 'intercept'
),

-- Each is set against the squad's own keepers, or takers, as often as they took part.
opponents as (
    select
        population,
        squad,
        draw,
        if(role = 'taker', 'keeper', 'taker') as role,
        weighted_avg(effect, n_kicks) as effect
    from effects
    group by all
)

select
    effects.* exclude (effects.effect),
    {{ chance_from('intercepts.intercept + effects.effect + coalesce(opponents.effect, 0)') }}
        as chance
from effects
inner join intercepts
    on effects.population = intercepts.population and effects.draw = intercepts.draw
left join opponents
    on
        effects.population = opponents.population
        and effects.squad = opponents.squad
        and effects.role = opponents.role
        and effects.draw = opponents.draw
