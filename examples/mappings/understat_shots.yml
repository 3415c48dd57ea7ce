# Understat's shots, under the names that its own data has. It does not name the competition:
# add that under `constants`. X and Y are where a shot was taken from, not where it went.
credit: "Data: Understat."
keep: {situation: Penalty}
columns:
  taker: player
  taker_id: player_id
  outcome: result
  foot: shotType
  home_team: h_team
  away_team: a_team
  home_or_away: h_a
first_minute: 0
two_year_seasons: true
constants:
  population: men
  kick_type: in_play
ignore: "*"
