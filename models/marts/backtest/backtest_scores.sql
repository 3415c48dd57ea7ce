with predictions as (
    select
        *,
        probability = max(probability) over (partition by task, predictor, case_id) as is_first_pick
    from {{ ref('int_backtest_predictions') }}
),

cases as (
    select
        task,
        population,
        predictor,
        case_id,
        -- A yes-or-no task lists only the yes.
        coalesce(max(probability) filter (where happened), 1 - max(probability)) as chance_given,
        -ln({{ clipped('chance_given') }}) as loss,
        avg(happened::integer) filter (where is_first_pick) as first_pick_credit
    from predictions
    group by task, population, predictor, case_id
),

paired as (
    select
        cases.*,
        if(cases.predictor = 'spotkick', null, cases.loss - ours.loss) as difference
    from cases
    inner join cases as ours
        on cases.task = ours.task and cases.case_id = ours.case_id and ours.predictor = 'spotkick'
),

calibration as (
    select
        task,
        population,
        predictor,
        sum(n * abs(observed_rate - mean_predicted)) / sum(n) as error
    from {{ ref('backtest_calibration') }}
    group by task, population, predictor
)

select
    paired.task,
    paired.population,
    paired.predictor,
    count(*)::integer as n,
    {{ repeatable('avg(paired.loss)') }} as log_loss,
    {{ repeatable('any_value(calibration.error)') }} as calibration_error,
    {{ repeatable('avg(paired.difference)') }} as log_loss_difference,
    {{ repeatable('stddev_samp(paired.difference) / sqrt(count(*))') }} as difference_se,
    {{ repeatable("avg(paired.first_pick_credit) filter (where paired.task = 'taker_choice')") }}
        as first_pick_accuracy
from paired
inner join calibration
    on
        paired.task = calibration.task
        and paired.population = calibration.population
        and paired.predictor = calibration.predictor
group by paired.task, paired.population, paired.predictor
order by paired.task, paired.population, log_loss, paired.predictor
