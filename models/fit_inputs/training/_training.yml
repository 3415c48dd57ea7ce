models:
  - name: int_training_kicks
    description: A row a training kick that counts, with its squad and its day as a number.
  - name: int_training_outcomes
    description: Those whose outcome may be learned from, where success is a goal.
  - name: int_training_habits
    description: >-
      A row a player, habit and zone, with his kicks or dives there in training, and the match kicks
      that they are worth.
