-- Equal predictions are dealt out by a hash, as ids would sort them by source and competition.
with binned as (
    select
        task,
        population,
        predictor,
        happened,
        {{ clipped('probability') }} as predicted,
        ntile({{ calibration_bins() }}) over (
            partition by task, population, predictor
            order by predicted, md5_number_lower(case_id || '|' || event)
        ) as bin
    from {{ ref('int_scored_predictions') }}
),

bins as (
    select
        task,
        population,
        predictor,
        bin::integer as bin,
        count(*)::integer as n,
        count(*) filter (where happened) as n_happened,
        {{ repeatable('avg(predicted)') }} as mean_predicted
    from binned
    group by task, population, predictor, bin
),

rates as (
    select
        * exclude (n_happened),
        {{ share_with_interval('n_happened', 'n', 'observed') }}
    from bins
)

select * rename (observed as observed_rate) from rates
order by task, population, predictor, bin
