with kicks as (
    select * from {{ ref('kicks') }}
    where excluded_reason is null
),

shootouts as (
    select * from {{ ref('shootouts') }}
    where is_complete
),

labelled as (
    select
        kicks.population,
        {{ is_of_main_type('kicks', ref('kicks')) }} as is_of_main_type,
        'all' as all_kicks,
        kicks.source,
        kicks.competition,
        kicks.season,
        kicks.competition || ' ' || kicks.season as competition_season,
        kicks.competition || ' ' || kicks.kick_type as competition_kick_type,
        kicks.kick_type,
        kicks.foot,
        kicks.score_state,
        shootouts.pressure,
        shootouts.team_kick_number::varchar as shootout_round,
        kicks.outcome,
        kicks.shot_zone,
        kicks.dive_zone
    from kicks
    left join shootouts on kicks.kick_id = shootouts.kick_id
),

-- Unpivoting drops NULLs: a kick counts only where its category and its result are both known.
by_dimension as (
    select * from labelled
    unpivot (
        category for dimension in (
            all_kicks, source, competition, season, competition_season, competition_kick_type,
            kick_type, foot, score_state, pressure, shootout_round
        )
    )
),

counts as (
    select
        population,
        dimension,
        category,
        measure,
        result,
        count(*) as n_results
    from by_dimension
    unpivot (result for measure in (outcome, shot_zone, dive_zone))
    where dimension = 'kick_type' or is_of_main_type
    group by all
),

totals as (
    select
        population,
        dimension,
        category,
        measure,
        sum(n_results)::bigint as n_kicks
    from counts
    group by all
),

-- A result that a category never saw keeps its row, since 0 of n has an interval too.
possible_results as (
    select
        'outcome' as measure,
        unnest(['goal', 'saved', 'post', 'off_target', 'missed']) as result
    union all
    select
        measures.measure,
        unnest(['left', 'centre', 'right']) as result
    from (values ('shot_zone'), ('dive_zone')) as measures (measure)
),

tallies as (
    select
        totals.*,
        possible_results.result,
        coalesce(counts.n_results, 0) as n_results
    from totals
    inner join possible_results on totals.measure = possible_results.measure
    left join counts
        on
            totals.population = counts.population
            and totals.dimension = counts.dimension
            and totals.category = counts.category
            and totals.measure = counts.measure
            and possible_results.result = counts.result
)

select
    population,
    dimension,
    category,
    measure,
    result,
    n_kicks,
    n_results,
    {{ share_with_interval('n_results', 'n_kicks', name='share') }}
from tallies
order by population, dimension, category, measure, result
