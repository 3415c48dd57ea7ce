select
    issue,
    count(*) as n_notes,
    first(detail order by source_file, source_row, detail) as example
from data_issues
group by issue
order by n_notes desc, issue
