select
    '`' || kicks_among || '`' as "Kicks",
    any_value(whole(n)) filter (period = 'all') as "Number",
    any_value(percent(mean_predicted)) filter (period = 'all') as "Given",
    any_value(percent(observed_rate)) filter (period = 'all') as "Scored",
    any_value(whole(n)) filter (period = 'from 2020/21') as "From 2020/21",
    any_value(percent(mean_predicted)) filter (period = 'from 2020/21') as "Given then",
    any_value(percent(observed_rate)) filter (period = 'from 2020/21') as "Scored then"
from shootout_groups
where predictor = 'spotkick'
group by kicks_among
order by max(n) desc
