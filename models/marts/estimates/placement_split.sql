with fit as (
    select * from {{ ref('fit_placement') }}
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

reference_sources as (
    select distinct
        population,
        source
    from {{ ref('int_placement_counts') }}
    where fold = 'all' and is_reference
)

select
    split.*,
    reference_sources.source as reference_source
from split
inner join reference_sources on split.population = reference_sources.population
order by split.population
