with kicks as (
    select * from {{ ref('int_fit_kicks') }}
    where task = 'placement'
),

days as (
    select
        fold,
        taker_id,
        zone_source,
        known_on,
        {{ zone_counts('placement') }}
    from kicks
    group by all
),

counts_so_far as (
    select
        * exclude ({{ placement_zones() | join(', ') }}),
        {
            {%- for zone in placement_zones() %}
                '{{ zone }}': (sum({{ zone }}) over so_far)::integer,
            {%- endfor %}
            'source': zone_source
        } as record
    from days
    window so_far as (partition by fold, taker_id, zone_source order by known_on)
),

sources as (
    select distinct
        fold,
        taker_id,
        zone_source
    from days
),

asked as (
    select * from kicks
    where asked_on is not null
),

with_records as (
    select
        asked.population,
        asked.fold,
        asked.kick_id as case_id,
        asked.asked_on,
        asked.known_on,
        asked.zone_source as source,
        asked.placement,
        coalesce(
            list(earlier.record order by earlier.zone_source)
            filter (where earlier.record is not null),
            []
        ) as records
    from asked
    inner join sources
        on asked.fold = sources.fold and asked.taker_id = sources.taker_id
    asof left join counts_so_far as earlier
        on
            sources.fold = earlier.fold
            and sources.taker_id = earlier.taker_id
            and sources.zone_source = earlier.zone_source
            and asked.asked_on >= earlier.known_on
    group by all
)

select
    *,
    unnest({{ placement_zones() }}) as event,
    placement = event as happened
from with_records
