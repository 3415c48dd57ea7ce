# WhoScored's events as soccerdata's `read_events` flattens them, saved with their index.
# The keeper and his dive are in another row, so the match files themselves give more.
credit: "Data: Opta, through WhoScored.com."
keep: {is_shot: true, qualifiers: "*'Penalty'*"}
columns:
  taker: player
  taker_id: player_id
  outcome: type
  competition: league
  match: game_id
  x_m: goal_mouth_y
  z_m: goal_mouth_z
values:
  period: {PenaltyShootout: shootout}
units: opta
first_minute: 0
ignore: "*"
