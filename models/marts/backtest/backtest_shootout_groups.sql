with kicks as (
    select
        predictions.population,
        predictions.predictor,
        predictions.probability,
        predictions.happened,
        shootouts.team_kick_number = 1 as first_kicks,
        shootouts.team_kick_number >= 6 as sixth_and_later,
        roles.n_taken = 0 as no_earlier_kick,
        roles.standing = -1 as never_chosen_in_a_lineup,
        roles.n_earlier >= 5 as regular_takers,
        gaps.standard_gap > 0 as higher_sides,
        gaps.standard_gap < 0 as lower_sides,
        players.is_keeper as keepers,
        true as all_kicks
    from {{ ref('int_scored_predictions') }} as predictions
    inner join {{ ref('int_roles') }} as roles on predictions.case_id = roles.kick_id
    left join {{ ref('shootouts') }} as shootouts on predictions.case_id = shootouts.kick_id
    left join {{ ref('int_standard_gaps') }} as gaps on predictions.case_id = gaps.kick_id
    inner join {{ ref('players') }} as players on roles.player_id = players.player_id
    where predictions.task = 'shootout_goal'
),

grouped as (
    select * from kicks
    unpivot (is_among for kicks_among in (
        all_kicks,
        first_kicks,
        sixth_and_later,
        no_earlier_kick,
        never_chosen_in_a_lineup,
        regular_takers,
        keepers,
        higher_sides,
        lower_sides
    ))
),

tallies as (
    select
        population,
        predictor,
        kicks_among,
        count(*)::integer as n,
        {{ repeatable('avg(probability)') }} as mean_predicted,
        count(*) filter (where happened) as n_goals
    from grouped
    where is_among
    group by population, predictor, kicks_among
),

rates as (
    select
        * exclude (n_goals),
        {{ share_with_interval('n_goals', 'n', 'observed') }}
    from tallies
)

select * rename (observed as observed_rate) from rates
order by population, predictor, kicks_among
