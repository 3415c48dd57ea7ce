select
    count(*) as n_scopes,
    arg_min(scope, scope) as scope,
    arg_min(detail, scope) as detail
from data_checks
where not success
-- Only a check of each source has several rows.
group by "check", column_name, if(scope = 'all sources', detail, null)
order by all
