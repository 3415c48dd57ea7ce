# What a backtest fold's fit is asked: a row a `case_id` and `event`, with whether it `happened` and
# the columns that the model's `predict` reads.
models:
  - name: int_held_out_goals
    description: A row a kick, and one more for an unnamed taker on each side of a shootout.
  - name: int_held_out_wrong_ways
    description: A row a kick with both a shot zone and a dive zone.
  - name: int_held_out_placements
    description: A row a kick, reading and zone, with the taker's counts from each drawing that day.
  - name: int_held_out_heights
    description: A row a kick with a height and reading, with the same counts of heights.
  - name: int_held_out_candidates
    description: A row a player who could have taken a kick.
