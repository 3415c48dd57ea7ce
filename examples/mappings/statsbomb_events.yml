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
first_minute: 0
kick_order: {index: ascending}
ignore: "*"
