select left_out_for as reason, count(*) as n_kicks, count(*) filter (where is_counted) as n_counted
from distinct_kicks
where population = $population and left_out_for is not null
group by reason
order by n_kicks desc, reason
