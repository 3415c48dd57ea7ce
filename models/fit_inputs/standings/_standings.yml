models:
  - name: int_training_standings
    description: A row a player and role, with his standing in training today, as a standard Normal.
