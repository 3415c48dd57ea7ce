{{ config(materialized='view') }}

select
    predictions.*,
    cases.one_group,
    cases.other_group
from {{ ref('int_backtest_predictions') }} as predictions
inner join {{ ref('int_backtest_cases') }} as cases
    on predictions.task = cases.task and predictions.case_id = cases.case_id
