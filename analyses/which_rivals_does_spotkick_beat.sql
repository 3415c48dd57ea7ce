-- On kicks that came after those it learned from, which rivals did spotkick beat beyond luck?
select
    scores.task,
    scores.population,
    status.trained_to,
    scores.n,
    scores.predictor as rival,
    round(100 * scores.log_loss_difference / scores.log_loss, 2) as percent_of_loss_saved,
    case
        when scores.log_loss_difference > 2 * scores.difference_se then 'spotkick is better'
        when scores.log_loss_difference < -2 * scores.difference_se then 'the rival is better'
        else 'too close to call'
    end as verdict
from backtest_scores as scores
inner join backtest_status as status
    on scores.task = status.task and scores.population = status.population
where scores.predictor != 'spotkick'
order by scores.task, scores.population, scores.log_loss
