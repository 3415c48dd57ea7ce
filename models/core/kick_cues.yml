models:
  - name: kick_cues
    description: >-
      A row a kick and cue: the run-up, and each column that a sheet's mapping names under `cues`.
      A cue that was not logged for a kick has no row.
    columns:
      - name: kick_id
        data_type: varchar
        description: '{{ doc("spotkick", "kick_id") }}'
        constraints: [{type: not_null}]
      - name: cue
        data_type: varchar
        description: "`run_up`, or the column's name in snake case, such as `drill`."
        constraints: [{type: not_null}]
      - name: cue_value
        data_type: varchar
        description: The cell in lower case, with its commonest spacing.
        constraints: [{type: not_null}]
