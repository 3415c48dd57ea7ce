# Every shot of a Premier League season (github.com/douglasbc/scraping-understat-dataset).
# X and Y are where a shot was taken from, not where it went.
credit: "Data: Understat, through github.com/douglasbc/scraping-understat-dataset."
keep: {situation: Penalty}
columns:
  taker: player
  taker_id: player_id
  outcome: result
  foot: shotType
  home_team: h_team
  away_team: a_team
  home_or_away: h_a
values:
  season: {2020: 2020/21}  # Understat names a season by the year in which it starts
first_minute: 0
constants:
  competition: Premier League
  population: men
  kick_type: in_play
ignore: "*"
