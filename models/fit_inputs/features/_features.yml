# What was known before each kick. It depends on no fold, so one fit can predict day after day.
models:
  - name: int_roles
    description: >-
      A row a match kick, with its taker's role as of that day, and a row a player with no `kick_id`,
      with his role now. `conversion` has a term for each.
    config: {materialized: replaced_table}
  - name: int_choice_features
    description: A row a player on the pitch for a kick, with his claim to take it as of that day.
    config: {materialized: replaced_table}
  - name: int_circumstances
    description: >-
      A row a match kick whose collection holds its misses, with its circumstances in words. NULL is
      unknown, or does not apply.
    config: {materialized: replaced_table}
