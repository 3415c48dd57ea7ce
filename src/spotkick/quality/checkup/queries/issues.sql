select
    issue,
    count(*) as n_rows,
    count(distinct source_file) as n_files,
    unnest(first(
        { 'source_file': source_file, 'source_row': source_row, 'detail': detail }
        order by source_file, source_row, detail
    ))
from data_issues
-- The notices cover the kicks that are left out.
where issue not in (select distinct excluded_reason from kicks where excluded_reason is not null)
group by issue
order by n_rows desc, issue
