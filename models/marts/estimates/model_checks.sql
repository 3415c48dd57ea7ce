with checks as (
    {{ rows_of_all_fits('check') }}
)

select
    model,
    population,
    quantity as statistic,
    observed,
    mean as expected,
    lower as expected_lower,
    upper as expected_upper,
    p_value,
    p_value not between 0.025 and 0.975 as is_surprising
from checks
order by model, population, statistic
