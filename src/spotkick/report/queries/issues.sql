select
    issue,
    count(*) as n_rows,
    first(detail order by source_file, source_row, detail) as example
from data_issues
group by issue
order by n_rows desc, issue
