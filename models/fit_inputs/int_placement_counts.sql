with kicks as (
    select * from {{ fit_kicks_for('placement') }}
    where placement is not null and not is_held_out
),

-- Results are on the scale of the source that measures most kicks, as its centre is our own.
reference_sources as (
    select
        population,
        fold,
        zone_source
    from kicks
    group by population, fold, zone_source
    qualify row_number() over (
        partition by population, fold order by count(x_m) desc, count(*) desc, zone_source asc
    ) = 1
)

select
    kicks.population,
    kicks.fold,
    kicks.is_held_out,
    kicks.taker_id,
    kicks.zone_source as source,
    kicks.zone_source = reference_sources.zone_source as is_reference,
    {{ zone_counts('kicks.placement') }}
from kicks
inner join reference_sources
    on kicks.population = reference_sources.population and kicks.fold = reference_sources.fold
group by all
