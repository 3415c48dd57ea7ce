select
    '`' || task || '`' as "Task",
    period as "Seasons",
    any_value(pick) filter (predictor = 'spotkick') as "`spotkick`",
    any_value(pick) filter (predictor = 'latest_else_most') as "`latest_else_most`",
    any_value(pick) filter (predictor = 'most_past_kicks') as "`most_past_kicks`",
    any_value(pick) filter (predictor = 'took_the_latest') as "`took_the_latest`",
    any_value(pick) filter (predictor = 'raw_rate') as "`raw_rate`"
from (select *, percent(first_pick_accuracy) as pick from scores)
where task like '%_taker_choice'
group by task, period, place
order by task, place
