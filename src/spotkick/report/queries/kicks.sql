-- Every kick of the players on the page, latest season first, for their cards and the filters.
select
    takers.player as taker,
    keepers.player as keeper,
    if(taker is null, taker_name, null) as taker_name,
    if(keeper is null, keeper_name, null) as keeper_name,
    season_year as year,
    coalesce(match_date::varchar, season) as date,
    competition,
    team,
    keepers_team as opponent,
    source,
    -- A feed has many files, and a row of one means little to a reader.
    if(source = source_file, source_row, null) as row,
    kick_type,
    outcome,
    shot_zone,
    dive_zone,
    round(goal_line_x_m, 2) as x,
    round(goal_line_z_m, 2) as z,
    if(is_counted, null, left_out_for) as left_out_for,
    is_goal,
    if(kicks.left_out_for = 'training', null, is_wrong_way) as is_wrong_way
from distinct_kicks as kicks
left join page_players as takers on kicks.taker_id = takers.player_id
left join page_players as keepers on kicks.keeper_id = keepers.player_id
where kicks.population = $population and coalesce(taker, keeper) is not null
order by
    season_year desc,
    match_date desc,
    source_file,
    if(match_date is null, null, match_id),
    if(match_date is null, null, kick_number) desc,
    source_row desc
