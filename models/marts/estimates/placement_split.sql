with fit as (
    select * from {{ results_of('placement') }}
    where label is null
),

split as (
    select
        population,
        {{ statistic_of('phi', 'median') }} as kicks_to_outweigh_split,
        {{ statistic_of('phi', 'lower') }} as kicks_to_outweigh_split_lower,
        {{ statistic_of('phi', 'upper') }} as kicks_to_outweigh_split_upper,
        {{ statistic_of('phi', is_mostly_assumed()) }} as is_mostly_assumed,
        {% for zone in placement_zones() %}
            {{ statistic_of('share_' ~ zone, 'mean') }} as prob_{{ zone }},
            {{ statistic_of('share_' ~ zone, 'lower') }} as prob_{{ zone }}_lower,
            {{ statistic_of('share_' ~ zone, 'upper') }} as prob_{{ zone }}_upper,
        {% endfor %}
        any_value(n_rows)::integer as n_kicks
    from fit
    group by population
),

-- Several sources may draw zones in the reference's way: that with most kicks is named.
reference_sources as (
    select
        kicks.population,
        kicks.zone_source as source
    from {{ ref('int_fit_kicks') }} as kicks
    semi join {{ ref('int_placement_counts') }} as counts
        on
            kicks.population = counts.population
            and kicks.fold = counts.fold
            and kicks.placement_drawing = counts.source
            and counts.is_reference
    where kicks.fold = 'all' and kicks.kick_type != 'training' and kicks.placement is not null
    group by kicks.population, kicks.zone_source
    qualify row_number() over (
        partition by kicks.population order by count(*) desc, kicks.zone_source asc
    ) = 1
)

select
    split.*,
    reference_sources.source as reference_source
from split
inner join reference_sources on split.population = reference_sources.population
order by split.population
