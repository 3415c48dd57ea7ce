# La Liga from 2012 to 2021, from a degree project (github.com/miguelgarrido20).
# A direction is a side and a height (down, centre, top), both as the taker sees them.
credit: "Data: github.com/miguelgarrido20."
columns:
  taker: Player
  outcome: [Scored, Saved]
  team: Team_Player
  opponent: Team_Goalkeeper
  minute: Time of Penalty Awarded
  shot_zone: Kick_Direction
  dive_zone: Keeper_Direction
values:
  outcome:
    1 0: goal
    0 1: saved
    0 0: missed
    1 1: null  # one row claims both
  team: {Villareal: Villarreal}
  opponent: {Villareal: Villarreal}
  shot_zone: &places
    LD: low left
    LC: mid left
    LT: top left
    CD: low centre
    CC: mid centre
    CT: top centre
    RD: low right
    RC: mid right
    RT: top right
  dive_zone: *places
constants:
  competition: La Liga
  population: men
  kick_type: in_play
