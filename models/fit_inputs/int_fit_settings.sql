-- Every fit reads this view, so none can run on data that failed the gate, even under `dbt run`.
select
    {{ sql_text(setting('priors')) }} as priors,
    {{ setting('draws') }} as draws,
    {{ setting('seed') }} as seed,
    {{ setting('kick_type_term') }} as kick_type_term,
    if(
        count(*) filter (where is_critical and not success) = 0,
        spotkick_warehouse_folder(),
        error('Nothing is fitted while a critical check fails: see data_checks.')
    ) as warehouse_folder
from {{ ref('data_checks') }}
