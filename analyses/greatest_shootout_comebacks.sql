-- Which shootout winners came closest to losing?
with chances as (
    select * from shootout_win_probabilities
),

shootouts as (
    select * from shootouts
)

select
    shootouts.population,
    shootouts.shootout_id,
    any_value(shootouts.team) filter (where shootouts.team_won) as winner,
    min(if(shootouts.team_won, chances.win_prob_after, 1 - chances.win_prob_after)) as lowest_chance
from shootouts
inner join chances on shootouts.kick_id = chances.kick_id
group by all
order by lowest_chance, shootouts.shootout_id
limit 10
