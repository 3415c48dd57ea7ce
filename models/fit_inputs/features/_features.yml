# What was known before each kick. It depends on no fold, so one fit can predict day after day.
models:
  - name: int_roles
    description: A row a match kick, with its round and its taker's record of being chosen before it.
  - name: int_choice_features
    description: A row a player on the pitch for a kick, with his claim to take it as of that day.
  - name: int_circumstances
    description: >-
      A row a match kick whose collection holds its misses, with its circumstances in words. NULL is
      unknown, or does not apply.
  - name: int_competition_kinds
    description: A row a competition, with what its name says of the sides in it.
  - name: int_top_flight_spells
    description: >-
      A row a sign that a team is of the top flight, which holds from `starts_on` until any
      `ends_on`. Spells overlap.
  - name: int_standard_gaps
    description: >-
      A row a kick whose sides may differ in standard: 1 if only the kicking side was then of the top
      flight, and -1 if only the other. Any other kick's gap is 0.
  - name: int_scoring_steps
    description: >-
      A row a span of years in which scoring changed, and one step explains that about as well as a
      steady trend, with the year in which a step fits best.
