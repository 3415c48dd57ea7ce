models:
  - name: build_changes
    description: >-
      A row a difference from the file that this one replaced. It is the one table that depends on
      what was built before.
    columns:
      - name: place
        data_type: integer
        description: The order to read them in. Within a topic, the largest comes first.
      - name: topic
        data_type: varchar
        description: >-
          `build`, which says what is compared; `setting`, `kicks`, `source`, `issue`, or `taker` and
          `keeper` for the five biggest moves in each population's ranking.
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: subject
        data_type: varchar
        description: >-
          The earlier build's time, the setting, the kind of kick or issue, the source, or the
          `player_id`.
      - name: summary
        data_type: varchar
        description: The change in a sentence.
      - name: n_before
        data_type: bigint
        description: The kicks, rows or issues in the earlier file.
      - name: n_after
        data_type: bigint
        description: Those in this one.
      - name: rank_before
        data_type: integer
        description: A player's earlier `rank`.
      - name: rank_after
        data_type: integer
        description: His `rank` now.
      - name: prob_before
        data_type: double
        description: A player's earlier `prob_median`.
      - name: prob_after
        data_type: double
        description: His `prob_median` now.
