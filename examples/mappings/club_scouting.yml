# A USL club's scouting sheet (github.com/Monterey-Bay-FC/PenaltyKicks). It has no day of the month.
# X runs from 2 to 9 between the posts, from the taker's left: right-footers favour 2 and 3.
credit: "Data: github.com/Monterey-Bay-FC/PenaltyKicks."
columns:
  taker: Player
  keeper: Opp. GK
  outcome: Result
  team: Shot Team
  season: Year
  shot_zone: X
  run_up: Run up speed
values:
  shot_zone:
    {1: left, 2: left, 3: left, 4: left, 5: centre, 6: centre, 7: right, 8: right, 9: right, 10: right, 11: right}
constants:
  population: men
