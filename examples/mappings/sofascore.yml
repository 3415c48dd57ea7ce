# The careers of 726 internationals, from SofaScore (github.com/RaulBus01/BDV). It has no dates.
# `club` is the player's club today, not the team that he kicked for, so it is not read.
columns:
  taker: player_name
  taker_id: sofascore_id
  keeper: gk_name
  keeper_id: gk_id
  match: event_id
  kick_type: type
  minute: time
  foot: shotmap_body_part
  x_m: shotmap_goal_mouth_y
  z_m: shotmap_goal_mouth_z
values:
  kick_type: {match_penalty: in_play}
units: opta
constants:
  population: men
