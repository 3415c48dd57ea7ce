models:
  - name: int_cue_counts
    description: >-
      A row a taker, value of a cue and event, which is a zone or an outcome: how often it was shown
      with that value, and with any. A cue of which he has one value is left out.
  - name: int_squad_chances
    description: A row a player, role and draw, with the chance of a goal in his squad's training today.
