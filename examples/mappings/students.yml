# A class project (github.com/jacobedmonds/penalty-kick-project). Its kicks were picked, not
# collected: only half are goals, so it makes its keepers look better than they are.
# The quadrants have no key, so they are not read.
credit: "Data: github.com/jacobedmonds/penalty-kick-project."
columns:
  taker: Kicker Name
  outcome: Missed/Saved/Goal
  foot: (Lefty RIghty)
  position: Kicker Position
constants:
  population: men
