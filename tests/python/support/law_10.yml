# Cases written from Law 10.3 of IFAB's Laws of the Game. The SQL, the Python and the live page are
# each held to them.

# A kicks first, and the sides take turns. A capital is a goal. No case is won before its last kick.
scores:
  - {rule: six kicks are the fewest that settle it, kicks: AbAbAb, winner: A}
  - {rule: the second side can win in six too, kicks: aBaBaB, winner: B}
  - {rule: three up after five kicks can be caught, kicks: AbAbA}
  - {rule: a goal can end it before the other side's turn, kicks: ABAbAbA, winner: A}
  - {rule: a miss can end it before the other side's turn, kicks: aBaBABa, winner: B}
  - {rule: two up with two left each can be caught, kicks: ABAbAb}
  - {rule: two up with one left each cannot, kicks: ABABAbAb, winner: A}
  - {rule: a fifth kick that is not needed is not taken, kicks: ABABABAbA, winner: A}
  - {rule: one up before the last of ten can be caught, kicks: ABABABABA}
  - {rule: the last of ten can lose it, kicks: ABABABABAb, winner: A}
  - {rule: the last of ten can win it, kicks: ABABABABaB, winner: B}
  - {rule: level after five each goes on, kicks: ABabABabAB}
  - {rule: one goal can be enough, kicks: Ababababab, winner: A}
  - {rule: a goal in sudden death waits for the reply, kicks: ABABABABABA}
  - {rule: so does a miss, kicks: ABABABABABa}
  - {rule: sudden death ends on equal kicks, kicks: ABABABABABaB, winner: B}
  - {rule: two misses in sudden death settle nothing, kicks: ababababababAb, winner: A}
  - {rule: it goes on once all have kicked, kicks: ABABABABABABABABABABABabAb, winner: A}

# Each side has six: A1 to A5, and the keeper A0. A6 and the keeper A7 are substitutes. A kicks first.
# A bare player kicks and scores. `may_kick` is for the next kick, and `asks` is what must come first.
lineups:
  - rule: nobody kicks twice until all have kicked
    events: [A1, B1, A2, B2]
    may_kick: [A0, A3, A4, A5]
  - rule: then all may kick again, in any order
    events: [A1, B1, A2, B2, A3, B3, A4, B4, A5, B5, A0, B0, A5, B2]
    may_kick: [A0, A1, A2, A3, A4]
  - rule: the larger side must reduce, and not by its keeper
    events: [B3 leaves]
    asks: {exclude: [A1, A2, A3, A4, A5]}
  - rule: a player who is left out never kicks
    events: [B3 leaves, A5 is excluded, A1, B1, A2, B2, A3, B4, A4, B5, A0, B0]
    may_kick: [A0, A1, A2, A3, A4]
  - rule: numbers are made equal during the kicks too
    events: [A1, A1 leaves, B2 is excluded]
    may_kick: [B0, B1, B3, B4, B5]
  - rule: a keeper who is sent off is replaced by an eligible player
    events: [A0 leaves]
    asks: {in_goal: [A1, A2, A3, A4, A5]}
  - rule: a keeper who changes places with an outfield player may still kick
    events: [A1, B1, A1 goes in goal]
    may_kick: [A0, A2, A3, A4, A5]
  - rule: a replaced keeper takes no further part
    events: [A7 replaces A0]
    may_kick: [A1, A2, A3, A4, A5, A7]
  - rule: if the keeper has kicked, his replacement waits for the next round of kicks
    events: [A0, B1, A7 replaces A0]
    may_kick: [A1, A2, A3, A4, A5]
  - rule: and then he may kick
    events: [A0, B1, A7 replaces A0, A1, B2, A2, B3, A3, B4, A4, B5, A5, B0]
    may_kick: [A1, A2, A3, A4, A5, A7]
  - rule: a player who was left out may replace a keeper
    events: [B3 leaves, A5 is excluded, A5 replaces A0]
    may_kick: [A1, A2, A3, A4, A5]
  - rule: a kick that is retaken does not count
    events: [A1 retakes, A1]
    may_kick: [B0, B1, B2, B3, B4, B5]
