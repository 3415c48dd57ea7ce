select
    count(*) as n_scopes,
    arg_min(scope, scope) as scope,
    arg_min(detail, scope) as detail
from data_checks
where not success
group by "check", column_name
order by all
