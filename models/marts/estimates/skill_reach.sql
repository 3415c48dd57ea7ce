{% set z_999 = 3.090232 %}
{% set chance_at_node = chance_from('intercept + draws.player_sd * nodes.z') %}

with parameters as (
    select * from {{ results_of('conversion') }}
    where kind = 'parameter'
),

draws as (
    select
        spreads.population,
        replace(spreads.quantity, '_sd', '') as role,
        generate_subscripts(spreads.draws, 1) as draw,
        unnest(intercepts.draws)::double as intercept,
        unnest(spreads.draws)::double as player_sd,
        spreads.is_mostly_assumed
    from (select *, {{ is_mostly_assumed() }} as is_mostly_assumed from parameters) as spreads
    inner join parameters as intercepts
        on spreads.population = intercepts.population and intercepts.quantity = 'intercept'
    where spreads.quantity in ('taker_sd', 'keeper_sd')
),

-- Normal quadrature over players, for each draw.
nodes as (
    select
        steps.i / 4 as z,
        exp(-(z ** 2) / 2) as weight
    from range(-24, 25) as steps (i)
),

moments as (
    select
        draws.*,
        weighted_avg({{ chance_at_node }}, nodes.weight) as rate,
        weighted_avg({{ chance_at_node }} ** 2, nodes.weight) as squared_rate
    from draws
    cross join nodes
    group by all
),

reach as (
    select
        *,
        -- A Beta with this mean and variance is worth this many kicks.
        rate * (1 - rate) / greatest(squared_rate - rate ** 2, 1e-12) - 1
            as kicks_to_outweigh_prior,
        if(role = 'taker', 1, -1) * {{ z_999 }} * player_sd as elite_effect,
        {{ chance_from('intercept + elite_effect') }} as elite_prob,
        {{ chance_from('intercept') }} as average_prob
    from moments
),

figures as (
    select
        population,
        role,
        -- A new player's prior pools the draws, so it carries our doubt about the average too.
        avg(rate order by draw) as prior_rate,
        prior_rate * (1 - prior_rate) / (avg(squared_rate order by draw) - prior_rate ** 2) - 1
            as prior_kicks,
        {% for figure in ['kicks_to_outweigh_prior', 'average_prob', 'elite_prob'] %}
            median({{ figure }}) as {{ figure }},
            quantile_cont({{ figure }}, 0.025) as {{ figure }}_lower,
            quantile_cont({{ figure }}, 0.975) as {{ figure }}_upper,
        {% endfor %}
        any_value(is_mostly_assumed) as is_mostly_assumed
    from reach
    group by population, role
),

standings as (
    {% for role in ['taker', 'keeper'] %}
        select
            population,
            '{{ role }}' as role,
            count(*)::integer as n_players,
            count(*) filter (where prob_better_than_average > 0.975)::integer as n_clearly_better,
            count(*) filter (where prob_better_than_average < 0.025)::integer as n_clearly_worse
        from {{ ref(role ~ '_rankings') }}
        group by population
        {{ 'union all' if not loop.last }}
    {% endfor %}
)

select
    standings.*,
    figures.* exclude (figures.population, figures.role)
from standings
inner join figures on standings.population = figures.population and standings.role = figures.role
order by standings.population asc, standings.role desc
