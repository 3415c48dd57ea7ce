with records as (
    select * from {{ ref('stg_kicks') }}
),

kicks as (
    select * from {{ ref('kicks') }}
),

lineups as (
    select distinct
        source_file,
        source_row
    from {{ ref('stg_on_pitch') }}
)

select
    records.source,
    records.population,
    records.competition,
    records.season,
    count(*) as n_records,
    count(kicks.kick_id) filter (where {{ is_distinct_kick('kicks') }}) as n_kicks,
    count(kicks.excluded_reason) filter (where {{ is_distinct_kick('kicks') }}) as n_excluded,
    count(*) filter (where kicks.excluded_reason = 'unrecorded_misses') as n_unrecorded_misses,
    count(*) filter (where records.outcome = 'goal') as n_goals,
    count(*) filter (where records.kick_type = 'shootout') as n_shootout,
    count(*) filter (where records.kick_type = 'training') as n_training,
    count(coalesce(records.source_keeper_id, records.keeper_name)) as n_with_keeper,
    count(records.foot) as n_with_foot,
    count(records.shot_zone) as n_with_shot_zone,
    count(records.x_m + records.z_m) as n_with_coordinates,
    count(records.dive_zone) as n_with_dive,
    count(lineups.source_row) as n_with_lineup,
    min(records.match_date) as first_date,
    max(records.match_date) as last_date,
    bool_or(records.is_population_assumed) as is_population_assumed,
    bool_or(records.is_kick_type_assumed) as is_kick_type_assumed,
    records.source = 'demo' as is_simulated,
    count(*) filter (where kicks.excluded_reason = 'picked_for_saves') as n_picked_for_saves,
    count(*) filter (where kicks.excluded_reason = 'possible_duplicate') as n_possible_duplicates
from records
left join kicks on records.source_file = kicks.source_file and records.source_row = kicks.source_row
left join lineups
    on records.source_file = lineups.source_file and records.source_row = lineups.source_row
group by records.source, records.population, records.competition, records.season
order by records.source, records.population, records.competition, records.season
