-- Those whose every draw is on the page: first those with a real record, the active before the rest,
-- then the other active players.
create or replace temporary table drawn as

select ranking, player_id
from ranked
inner join page_players using (player_id)
where population = $population
order by n_kicks >= opening_kicks desc, is_active desc, n_kicks desc, player, ranking
limit $room
