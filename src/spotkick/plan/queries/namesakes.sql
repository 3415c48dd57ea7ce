-- Players on record under a newcomer's very name, whose kicks the plan would ignore.
select newcomer, list(player_id order by player_id) as ids
from (select unnest(?::varchar[]) as newcomer)
inner join players on player_name = newcomer collate nocase.noaccent
where population = ?
group by newcomer
order by newcomer
