-- Those of the players whose figures rest in part on training, with their form there.
select ranked.player_id, ranked.role, ranked.training_weight, form.verdict, form.change
from (
    select player_id, 'taker' as role, training_weight from taker_rankings
    union all
    select player_id, 'keeper', training_weight from keeper_rankings
) as ranked
left join (from player_form where rests_on = 'training') as form using (player_id, role)
where ranked.training_weight > 0 and ranked.player_id in $players
order by form.change desc, ranked.player_id, ranked.role
