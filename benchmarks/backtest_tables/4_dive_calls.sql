select
    period as "Seasons",
    whole(any_value(n)) as "Kicks",
    format('{:.2f}', any_value(stops_per_100) filter (rule = 'guessing')) as "Guessing a side",
    format('{:.2f}', any_value(stops_per_100) filter (rule = 'foot')) as "The foot",
    any_value(plus_minus(difference, difference_se)) filter (rule = 'foot_and_record')
        as "The calls, beside the foot"
from dive_calls
where period != 'all'
group by period, place
order by place
