select
    player_id, role, kick_id, match_date, season, competition, kick_type, team, opponent,
    taker_name, keeper_name, taker_foot, outcome, is_goal, is_in_record,
    coalesce(goal_line_x_m, x_m) as x_m, coalesce(goal_line_z_m, z_m) as z_m,
    shot_zone, shot_height, dive_zone, minute, score_difference, shootout_round, pressure,
    run_up, taker_waits, keeper_went_early, note, video_url, source
from player_kicks($players, population := $population)
