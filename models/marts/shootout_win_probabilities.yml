models:
  - name: shootout_win_probabilities
    description: >-
      A row a kick of a complete shootout, with the kicking side's chance of winning: exact in each
      draw of the `conversion` model, then averaged. It knows the score, both keepers and the sides'
      standards at the time, and takes today's rate of scoring. Takers yet to kick are unnamed draws
      from all takers. The fit has seen these kicks, so this is no forecast.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: shootout_id
        data_type: varchar
        description: The shootout's id, as in `shootouts`.
      - name: kick_id
        data_type: varchar
        description: '{{ doc("spotkick", "kick_id") }}'
      - name: shootout_kick_number
        data_type: integer
        description: The kick's place in the shootout, from 1.
      - name: team
        data_type: varchar
        description: '{{ doc("spotkick", "team") }}'
      - name: taker_id
        data_type: varchar
        description: The taker's `player_id`.
      - name: is_goal
        data_type: boolean
        description: '{{ doc("spotkick", "is_goal") }}'
      - name: scoring_chance
        data_type: double
        description: This taker's chance of scoring against this keeper in a shootout.
      - name: win_prob_before
        data_type: double
        description: >-
          The chance of winning before the taker is named. It carries on from the previous kick's
          `win_prob_after`.
      - name: win_prob_at_run_up
        data_type: double
        description: The chance of winning once it is known who takes this kick.
      - name: win_prob_if_scored
        data_type: double
        description: The chance of winning if the kick is scored.
      - name: win_prob_if_missed
        data_type: double
        description: The chance of winning if it is not.
      - name: win_prob_after
        data_type: double
        description: The chance of winning after what happened.
