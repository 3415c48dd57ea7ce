# FotMob's shot maps, under the names that its own data has. It gives the teams and the keeper
# only as numbers, and no date.
credit: "Data: FotMob."
keep: {situation: Penalty}
columns:
  taker: playerName
  taker_id: playerId
  outcome: eventType
  foot: shotType
  minute: min
  x_m: goalCrossedY
  z_m: goalCrossedZ
  keeper_id: null
# Metres across a pitch of 68, from the taker's right.
frame: {left_post: 37.66, right_post: 30.34}
ignore: "*"
