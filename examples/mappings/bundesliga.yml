# Every Bundesliga penalty from 1963 to 2017: the footballpenaltiesBL R package, saved as CSV.
# `date`, `season` and `minute` already have our headings.
credit: "Data: Geppert et al., R package footballpenaltiesBL (GPL)."
columns:
  taker: penaltytaker
  keeper: goalkeeper
  outcome: result
  team: ptclub
  opponent: gkclub
  home_or_away: homegame
  score_difference: goaldiff
viewpoint: {score_difference: keeper}
values:
  home_or_away: {1: home, 2: away}
  outcome:
    Tor: goal
    gehalten: saved
    Pfosten: post
    Latte: post
    vorbei: off_target
    drüber: off_target
constants:
  competition: Bundesliga
  population: men
  kick_type: in_play
ignore: "*"
