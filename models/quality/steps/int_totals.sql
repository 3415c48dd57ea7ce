{{ config(materialized='view') }}

with staged as (
    select source from {{ from_feeds('kicks') }}
    {% for source in kick_lists() %}
        union all
        select source from {{ ref('stg_' ~ source ~ '__kicks') }}
    {% endfor %}
),

kicks as (
    select * from {{ distinct_kicks(ref('kicks')) }}
),

sources as (
    select * from {{ ref('sources') }}
),

player_counts as (
    select * from {{ ref('player_counts') }}
),

counted as (
    select * from {{ counted_kicks('kicks') }}
),

totals (total, expected, actual) as (
    values
    ('staged records', (select count(*) from staged), (select sum(n_records) from sources)),
    ('kicks by source', (select count(*) from kicks), (select sum(n_kicks) from sources)),
    ('kick ids', (select count(*) from kicks), (select count(distinct kick_id) from kicks)),
    ('kicks taken', (select count(*) from counted), (select sum(n_taken) from player_counts)),
    (
        'kicks faced',
        (select count(keeper_id) from counted),
        (select sum(n_faced) from player_counts)
    ),
    (
        'goals',
        (select count(*) filter (where is_goal) from counted),
        (select sum(n_scored) from player_counts)
    ),
    (
        'shootout kicks',
        (select count(match_id) filter (where kick_type = 'shootout') from kicks),
        (select count(*) from {{ ref('shootouts') }})
    ),
    (
        'takers in risk sets',
        (
            select count(kicks.taker_id) from kicks
            semi join {{ ref('risk_sets') }} as listed on kicks.kick_id = listed.kick_id
        ),
        (select count(*) filter (where is_taker) from {{ ref('risk_sets') }})
    )
)

select * from totals
