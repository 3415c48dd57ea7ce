with preferences as (
    select
        label as player_id,
        {% for zone in placement_zones() %}
            {{ statistic_of('expected_' ~ zone, 'mean') }} as prob_{{ zone }},
            {{ statistic_of('prob_' ~ zone, 'lower') }} as prob_{{ zone }}_lower,
            {{ statistic_of('prob_' ~ zone, 'upper') }} as prob_{{ zone }}_upper,
        {% endfor %}
        {{ statistic_of('own_record_weight', 'mean') }} as own_record_weight
    from ({{ estimates_of('placement') }})
    group by label
),

rescaled as (
    select
        {% for zone in placement_zones() %}
            {{ statistic_of('rescaled_' ~ zone, 'mean') }} as rescaled_{{ zone }},
        {% endfor %}
        coalesce({{ statistic_of('training_weight', 'mean') }}, 0) as training_weight,
        label as player_id
    from ({{ estimates_of('placement') }})
    group by label
),

offsets as (
    select
        label as player_id,
        {{ statistic_of('non_dominant_effect', 'mean') }} as non_dominant_offset,
        {{ statistic_of('centre_effect', 'mean') }} as centre_offset,
        sqrt(non_dominant_offset ** 2 + centre_offset ** 2) as idiosyncrasy
    from ({{ estimates_of('placement_by_taker') }})
    group by label
),

records as (
    select
        taker_id as player_id,
        sum(dominant + non_dominant + centre)::integer as n_kicks,
        sum(dominant)::integer as n_dominant,
        sum(non_dominant)::integer as n_non_dominant,
        sum(centre)::integer as n_centre
    from ({{ counts_with_training('placement', placement_zones()) }})
    group by taker_id
)

select
    players.population,
    players.player_id,
    players.player_name,
    players.foot,
    records.* exclude (records.player_id),
    preferences.* exclude (preferences.player_id),
    offsets.* exclude (offsets.player_id),
    row_number() over (
        partition by players.population order by offsets.idiosyncrasy desc, players.player_id asc
    )::integer as idiosyncrasy_rank,
    rescaled.* exclude (rescaled.player_id)
from {{ ref('players') }} as players
inner join records on players.player_id = records.player_id
inner join preferences on players.player_id = preferences.player_id
inner join rescaled on players.player_id = rescaled.player_id
left join offsets on players.player_id = offsets.player_id
order by players.population, idiosyncrasy_rank
