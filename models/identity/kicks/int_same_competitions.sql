with traits as (
    select * from {{ ref('int_kick_traits') }}
),

seasons as (
    select
        source,
        competition_key,
        season_years[1] as year,
        count(*) as n_kicks
    from traits
    group by all
),

shared as (
    select
        a.source as source_a,
        b.source as source_b,
        a.competition_key as competition_a,
        b.competition_key as competition_b,
        a.season_years[1] as year_a,
        b.season_years[1] as year_b,
        count(distinct a.node) as n_shared
    from {{ ref('int_lookalike_kicks') }} as lookalikes
    inner join traits as a on lookalikes.node_a = a.node
    inner join traits as b on lookalikes.node_b = b.node
    where
        lookalikes.is_same_moment
        and lookalikes.n_teams_alike > 0
        and least(lookalikes.taker_likeness, lookalikes.keeper_likeness) >= 2
    group by all
)

select distinct
    unnest([shared.source_a, shared.source_b]) as source_a,
    unnest([shared.source_b, shared.source_a]) as source_b,
    unnest([shared.competition_a, shared.competition_b]) as competition_a,
    unnest([shared.competition_b, shared.competition_a]) as competition_b
from shared
inner join seasons as a
    on
        shared.source_a = a.source
        and shared.competition_a = a.competition_key
        and shared.year_a = a.year
inner join seasons as b
    on
        shared.source_b = b.source
        and shared.competition_b = b.competition_key
        and shared.year_b = b.year
where shared.n_shared >= greatest(5, least(a.n_kicks, b.n_kicks) / 2)
