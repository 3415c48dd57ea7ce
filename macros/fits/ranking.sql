{#
    A ranking of takers or keepers by one model.
    A good keeper lowers the event's probability, a good taker raises it. `estimates` is a query
    that stands in for the model's own.
#}
{% macro ranking(name, role, estimates=none) -%}
    with estimates as (
        select
            population,
            label as player_id,
            {%- for quantity in ['added_prob', 'prob'] %}
                {%- for statistic in ['median', 'lower', 'upper'] %}
                    {{ statistic_of(role ~ '_' ~ quantity, statistic) }} as {{ quantity }}_{{ statistic }},
                {%- endfor %}
            {%- endfor %}
            {{ statistic_of(role ~ '_rank', 'lower') }} as rank_lower,
            {{ statistic_of(role ~ '_rank', 'upper') }} as rank_upper,
            {{ statistic_of(role ~ '_effect', 'prob_positive') }} as prob_above_average,
            {{ statistic_of(role ~ '_training_weight', 'mean') }} as training_weight
        from ({{ estimates or estimates_of(name) }})
        group by population, label
        having rank_lower is not null
    ),

    records as (
        select
            population,
            {{ role }}_id as player_id,
            count(*) as n_kicks,
            count(*) filter (where success) as n_successes,
            count(*) filter (where kick_type = 'training') as n_training_kicks
        from {{ ranked_kicks("'" ~ name ~ "'", ref('kicks')) }}
        where success is not null
        group by all
    ),

    fits as (
        select
            population,
            {{ statistic_of(role ~ '_sd', is_mostly_assumed()) }} as is_mostly_assumed,
            {{ chance_from(statistic_of('intercept', 'median')) }} as average_prob
        from {{ results_of(name) }}
        where kind = 'parameter'
        group by population
    )

    select
        population,
        player_id,
        players.player_name,
        row_number() over (
            partition by population
            order by added_prob_median {{ 'desc' if role == 'taker' }}, player_id
        )::integer as rank,
        {{ rank_range('rank', 'estimates.rank_lower', 'estimates.rank_upper') }},
        coalesce(records.n_kicks, 0)::integer as n_kicks,
        coalesce(records.n_successes, 0)::integer as n_successes,
        records.n_successes / records.n_kicks as observed_rate,
        added_prob_median,
        added_prob_lower,
        added_prob_upper,
        -- Two medians taken apart could put players in two orders. This one follows the rank.
        fits.average_prob + added_prob_median as prob_median,
        prob_lower,
        prob_upper,
        {{ '1 - ' if role == 'keeper' }}prob_above_average as prob_better_than_average,
        players.last_team,
        players.last_season,
        players.identity_doubt,
        fits.is_mostly_assumed,
        populations.is_from_training,
        coalesce(records.n_training_kicks, 0)::integer as n_training_kicks,
        coalesce(estimates.training_weight, if(n_training_kicks > 0, null, 0)) as training_weight
    from estimates
    inner join fits using (population)
    inner join {{ ref('int_populations') }} as populations using (population)
    inner join {{ ref('players') }} as players using (population, player_id)
    left join records using (population, player_id)
    order by population, rank
{%- endmacro %}


{#
    Whole ranks from the ends of an interval, whose rounding error must not cost a place. Among
    thousands, even the best guess at first is unlikely to be first, so it is widened to hold `rank`.
#}
{% macro rank_range(rank, lower, upper) -%}
    least(floor(round({{ lower }}, 6)), {{ rank }})::integer as rank_lower,
    greatest(ceil(round({{ upper }}, 6)), {{ rank }})::integer as rank_upper
{%- endmacro %}
