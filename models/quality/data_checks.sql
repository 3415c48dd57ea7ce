{{ config(post_hook=after_commit("{{ stop_on_critical_failures() }}")) }}

select
    check_name as "check",
    scope,
    column_name,
    is_critical,
    success,
    n_checked,
    n_unexpected,
    detail
from {{ ref('expectation_results') }}
order by success asc, is_critical desc, check_name asc, scope asc, column_name asc
