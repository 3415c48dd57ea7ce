# StatsBomb's events as statsbombpy's `sb.events` flattens them. `period` marks a shootout.
credit: "Data: StatsBomb."
keep: {shot_type: Penalty}
columns:
  taker: player
  taker_id: player_id
  outcome: shot_outcome
  foot: shot_body_part
  match: match_id
  position: null
split:
  # A wayward kick ends on the ground, and has two numbers.
  shot_end_location: ["[*, {x_m}, {z_m}]", "*"]
frame: {left_post: 36, right_post: 44, ground: 0, bar: 2.67}
first_minute: 0
kick_order: {index: ascending}
ignore: "*"
