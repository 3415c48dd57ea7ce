# The careers of 726 internationals, from SofaScore (github.com/RaulBus01/BDV). It has no dates.
# `club` is the player's club today, not the team that he kicked for, so it is not read.
credit: "Data: SofaScore, through github.com/RaulBus01/BDV."
columns:
  taker: player_name
  taker_id: sofascore_id
  position: position
  nationality: Nationality
  keeper: gk_name
  keeper_id: gk_id
  match: event_id
  kick_type: [type, shotmap_situation]
  minute: time
  foot: shotmap_body_part
  # Every kick has these two. The shot map's own place is sometimes that of another of his kicks.
  x_m: x
  z_m: y
values:
  # `type` decides, and the shot map speaks where it is empty.
  kick_type:
    match_penalty penalty: in_play
    match_penalty shootout: in_play
    penalty: in_play
    shootout penalty: shootout
    shootout shootout: shootout
# Found by fitting x and y to the shot map's place, which is in Opta's units.
frame: {left_post: 24.19, right_post: 75.81, ground: 100, bar: 36.7}
constants:
  population: men
kick_order: {time: ascending, sequence: ascending}
ignore: "*"
