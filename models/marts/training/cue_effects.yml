models:
  - name: cue_effects
    description: >-
      A row a value of a cue, with what it does to scoring over all the takers who have kicks with
      it and without. It needs 20 kicks of each.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: cue
        data_type: varchar
        description: A column's name, such as `drill`, as in `kick_cues`.
      - name: cue_value
        data_type: varchar
        description: One of its values.
      - name: n_takers
        data_type: integer
        description: Those takers.
      - name: n_kicks
        data_type: integer
        description: Their kicks with that value.
      - name: n_goals
        data_type: integer
        description: Those that went in.
      - name: change
        data_type: double
        description: The scoring rate with that value, less that of the same takers without it.
      - name: lower
        data_type: double
        description: The lower end of the 95% interval of `change`.
      - name: upper
        data_type: double
        description: The upper end of the 95% interval of `change`.
      - name: is_clear
        data_type: boolean
        description: >-
          True where chance would give one as strong, among all the rows, at most 1 time in 50.
