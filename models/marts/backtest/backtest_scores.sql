with predictions as (
    select
        *,
        probability = max(probability) over (partition by task, predictor, case_id) as is_first_pick
    from {{ ref('int_scored_predictions') }}
),

cases as (
    select
        task,
        population,
        predictor,
        case_id,
        one_group,
        other_group,
        -- A yes-or-no task lists only the yes.
        coalesce(max(probability) filter (where happened), 1 - max(probability)) as chance_given,
        -ln({{ clipped('chance_given') }}) as loss,
        avg(happened::integer) filter (where is_first_pick) as first_pick_credit
    from predictions
    group by task, population, predictor, case_id, one_group, other_group
),

paired as (
    select
        cases.*,
        if(cases.predictor = 'spotkick', null, cases.loss - ours.loss) as difference,
        difference
        - avg(difference) over (partition by cases.task, cases.population, cases.predictor)
            as residual
    from cases
    inner join cases as ours
        on cases.task = ours.task and cases.case_id = ours.case_id and ours.predictor = 'spotkick'
),

group_totals as (
    select
        task,
        population,
        predictor,
        grouping(one_group, other_group, case_id) as way,
        sum(residual) as total
    from paired
    group by
        task, population, predictor,
        grouping sets ((one_group), (other_group), (one_group, other_group), (case_id))
),

variances as (
    select
        task,
        population,
        predictor,
        way,
        sum(total ** 2) * count(*) / nullif(count(*) - 1, 0) as variance
    from group_totals
    group by all
),

-- Clustered on both groups at once (Cameron, Gelbach and Miller, 2011). That estimate is noisy, so
-- it may not fall below those by either group alone, or by case.
errors as (
    select
        task,
        population,
        predictor,
        sqrt(greatest(
            -- `way` has a bit for each column that is summed over.
            sum(case when way in (3, 5) then variance when way = 1 then -variance end),
            max(variance)
        )) as error_of_sum
    from variances
    group by all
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
    {{ repeatable('any_value(errors.error_of_sum) / count(*)') }} as difference_se,
    if(ends_with(paired.task, 'choice'), {{ repeatable('avg(paired.first_pick_credit)') }}, null)
        as first_pick_accuracy,
    any_value(slopes.slope) as calibration_slope,
    any_value(slopes.slope_se) as slope_se
from paired
left join {{ ref('int_calibration_slopes') }} as slopes
    on
        paired.task = slopes.task
        and paired.population = slopes.population
        and paired.predictor = 'spotkick'
{% for other in ['calibration', 'errors'] %}
    inner join {{ other }}
        on
            paired.task = {{ other }}.task
            and paired.population = {{ other }}.population
            and paired.predictor = {{ other }}.predictor
{% endfor %}
group by paired.task, paired.population, paired.predictor
order by paired.task, paired.population, log_loss, paired.predictor
