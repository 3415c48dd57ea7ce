-- Every kick of the players on the page, latest season first, for their cards, the filters and the
-- shootouts. Log-odds are in thousandths, and so is the chance that the first side to kick wins.
with expectations as (
    pivot (
        select kick_id, model, role, round(1000 * log_odds)::integer as log_odds
        from posterior.kick_expectations
    )
    on model in ('conversion', 'wrong_way'), role in ('taker', 'keeper')
    using any_value(log_odds)
),

odds as (
    select
        kick_id,
        shootout_id,
        odds.shootout_kick_number as turn,
        kicks_first,
        round(1000 * if(kicks_first, win_prob_after, 1 - win_prob_after))::integer as odds_after,
        if(turn = 1, round(1000 * win_prob_before)::integer, null) as odds_before
    from shootout_win_probabilities as odds
    inner join shootouts using (shootout_id, kick_id)
)

select
    takers.player as taker,
    keepers.player as keeper,
    if(taker is null, taker_name, null) as taker_name,
    if(keeper is null, keeper_name, null) as keeper_name,
    season_year as year,
    season,
    match_date as date,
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
    if(kicks.left_out_for = 'training', null, is_wrong_way) as is_wrong_way,
    expectations.* exclude (kick_id),
    odds.* exclude (kick_id)
from distinct_kicks as kicks
left join expectations using (kick_id)
left join odds using (kick_id)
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
