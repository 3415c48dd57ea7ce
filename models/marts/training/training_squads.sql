with chances as (
    select
        *,
        if(role = 'taker', 5, 1) as n_places,
        if(role = 'taker', -chance, chance) as weakness,
        row_number() over (partition by population, squad, role, draw order by weakness, player_id)
        <= n_places as is_chosen
    from {{ ref('int_squad_chances') }}
),

summaries as (
    select
        * exclude (draw, chance, weakness, is_chosen),
        avg(chance order by draw) as estimate,
        quantile_cont(chance, 0.025) as lower,
        quantile_cont(chance, 0.975) as upper,
        avg(weakness order by draw) as mean_weakness,
        avg(is_chosen::integer) as prob_chosen
    from chances
    group by all
),

ranked as (
    select
        *,
        row_number() over (partition by population, squad, role order by mean_weakness, player_id)
            as rank
    from summaries
),

-- One who is in must hold off the first who is out, who in turn must pass the last who is in.
rivals as (
    select
        own.role,
        own.player_id,
        rival.player_id as rival_id
    from ranked as own
    inner join ranked as rival
        on own.population = rival.population and own.squad = rival.squad and own.role = rival.role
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
