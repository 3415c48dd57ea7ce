models:
  - name: shootouts
    description: >-
      A row a shootout kick whose match is known, with the state of the shootout before it. Trust
      that state only where `is_complete`.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
        constraints: [{type: not_null}]
      - name: shootout_id
        data_type: varchar
        description: The shootout's id, which is its `match_id` in `kicks`.
        constraints: [{type: not_null}]
      - name: kick_id
        data_type: varchar
        description: '{{ doc("spotkick", "kick_id") }}'
        constraints: [{type: not_null}]
      - name: shootout_kick_number
        data_type: integer
        description: The kick's place in the shootout, from 1.
      - name: team
        data_type: varchar
        description: '{{ doc("spotkick", "team") }}'
      - name: team_kick_number
        data_type: integer
        description: The kick's place among its own side's, from 1.
      - name: kicks_first
        data_type: boolean
        description: Whether this side took the first kick of the shootout.
      - name: goals_for
        data_type: integer
        description: The kicking side's shootout goals before this kick.
      - name: goals_against
        data_type: integer
        description: The other side's shootout goals before this kick.
      - name: is_goal
        data_type: boolean
        description: '{{ doc("spotkick", "is_goal") }}'
      - name: is_sudden_death
        data_type: boolean
        description: Whether the kick comes after the side's first five.
      - name: is_match_point
        data_type: boolean
        description: Whether this kick can end the shootout.
      - name: wins_if_scored
        data_type: boolean
        description: Whether a goal wins the shootout.
      - name: loses_if_missed
        data_type: boolean
        description: Whether a miss loses the shootout.
      - name: pressure
        data_type: varchar
        description: >-
          `to_win`, `to_survive`, or `ordinary` when the kick cannot end the shootout.
      - name: is_complete
        data_type: boolean
        description: Whether the recorded kicks make a whole and legal shootout.
      - name: incomplete_reason
        data_type: varchar
        description: >-
          Why they do not: `undecided`, `unknown_outcome`, `out_of_turn`, `kicks_after_the_end`,
          `repeated_taker` or `more_than_two_teams`.
      - name: team_won
        data_type: boolean
        description: Whether the kicking side won the shootout. NULL unless it is complete.
