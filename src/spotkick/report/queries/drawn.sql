-- Those whose every draw is on the page: first whom the rankings open on, then the longest records.
create or replace temporary table drawn as

select ranking, player_id
from ranked
inner join page_players using (player_id)
where population = $population
order by n_kicks >= opening_kicks desc, n_kicks desc, player, ranking
limit $room
