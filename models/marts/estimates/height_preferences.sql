with preferences as (
    select
        population,
        label as player_id,
        {{ statistic_of('expected_low', 'mean') }} as prob_low,
        {{ statistic_of('prob_low', 'lower') }} as prob_low_lower,
        {{ statistic_of('prob_low', 'upper') }} as prob_low_upper,
        {{ statistic_of('expected_low_in_shootout', 'mean') }} as prob_low_in_shootout,
        {{ statistic_of('own_record_weight', 'mean') }} as own_record_weight,
        coalesce({{ statistic_of('training_weight', 'mean') }}, 0) as training_weight
    from ({{ estimates_of('height') }})
    group by population, label
),

records as (
    select
        taker_id as player_id,
        sum(low + raised)::integer as n_kicks,
        sum(low)::integer as n_low
    from ({{ counts_with_training('height', height_zones()) }})
    group by taker_id
)

select
    players.population,
    players.player_id,
    players.player_name,
    records.n_kicks,
    records.n_low,
    his.* exclude (his.population, his.player_id, his.training_weight),
    anyone.prob_low as typical_prob_low,
    anyone.prob_low_in_shootout as typical_prob_low_in_shootout,
    his.training_weight
from {{ ref('players') }} as players
inner join records on players.player_id = records.player_id
inner join preferences as his on players.player_id = his.player_id
inner join preferences as anyone
    on players.population = anyone.population and anyone.player_id is null
order by players.population, players.player_id
