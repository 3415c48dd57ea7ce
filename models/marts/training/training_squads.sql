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
        last(squad order by day nulls first, squad) as squad,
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
),

chances as (
    select
        effects.* exclude (effects.effect),
        {{ chance_from('intercepts.intercept + effects.effect + coalesce(opponents.effect, 0)') }}
            as chance,
        if(role = 'taker', 5, 1) as n_places,
        if(role = 'taker', -chance, chance) as weakness,
        row_number() over (
            partition by population, squad, role, draw order by weakness, effects.player_id
        ) <= n_places as is_chosen
    from effects
    inner join intercepts using (population, draw)
    left join opponents using (population, squad, role, draw)
),

ranked as (
    select
        * exclude (weakness),
        row_number() over (partition by population, squad, role order by weakness, player_id) as rank
    from (
        select
            * exclude (draw, chance, weakness, is_chosen),
            avg(chance order by draw) as estimate,
            quantile_cont(chance, 0.025) as lower,
            quantile_cont(chance, 0.975) as upper,
            avg(weakness order by draw) as weakness,
            avg(is_chosen::integer) as prob_chosen
        from chances
        group by all
    )
),

-- One who is in must hold off the first who is out, and one who is out must pass the last who is in.
rivals as (
    select
        own.role,
        own.player_id,
        rival.player_id as rival_id
    from ranked as own
    inner join ranked as rival using (population, squad, role)
    where rival.rank = own.n_places + (own.rank <= own.n_places)::integer
),

separations as (
    select
        rivals.*,
        {{ kicks_to_separate('own.chance', 'rival.chance') }} as kicks_to_separate
    from rivals
    inner join chances as own on rivals.role = own.role and rivals.player_id = own.player_id
    inner join chances as rival
        on rivals.role = rival.role and rivals.rival_id = rival.player_id and own.draw = rival.draw
    group by rivals.role, rivals.player_id, rivals.rival_id
)

select
    ranked.population,
    nullif(ranked.squad, '') as team,
    ranked.role,
    ranked.rank::integer as rank,
    ranked.player_id,
    players.player_name,
    ranked.n_kicks,
    ranked.n_goals,
    ranked.last_date,
    ranked.estimate,
    ranked.lower,
    ranked.upper,
    ranked.prob_chosen,
    separations.rival_id,
    rival.player_name as rival_name,
    separations.kicks_to_separate,
    ranked.prob_chosen between 0.25 and 0.75 as should_take_more
from ranked
inner join {{ ref('players') }} as players on ranked.player_id = players.player_id
left join separations on ranked.role = separations.role and ranked.player_id = separations.player_id
left join {{ ref('players') }} as rival on separations.rival_id = rival.player_id
order by ranked.population asc, ranked.squad asc, ranked.role desc, ranked.rank asc
