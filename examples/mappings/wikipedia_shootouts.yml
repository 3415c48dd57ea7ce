# The World Cup's shootouts, from Wikipedia's list (github.com/zzzbitz/prepbench). A row is a round.
# It does not say who kicked first, so there is no `kick_order`. `Date` has the wrong years.
credit: "Data: Wikipedia's contributors, CC BY-SA."
columns: {match: No., date: null}
split:
  Event Year: "{season},"
kicks:
  - columns: {team: Winner, opponent: Loser, keeper: Losing Team GK}
    split: {Winning team Taker: "{taker} Penalty {outcome}"}
  - columns: {team: Loser, opponent: Winner, keeper: Winning Team GK}
    split: {Losing team Taker: "Penalty {outcome} {taker}"}
constants:
  competition: FIFA World Cup
  population: men
  kick_type: shootout
ignore: "*"
