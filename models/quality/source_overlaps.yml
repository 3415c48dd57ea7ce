models:
  - name: source_overlaps
    description: >-
      A row a pair of sources that share kicks, or may. A pair that is not here is separate: all
      its kicks count.
    columns:
      - name: source_a
        data_type: varchar
        description: The source that is preferred where the two differ.
      - name: source_b
        data_type: varchar
        description: The other source.
      - name: n_kicks
        data_type: integer
        description: Kicks that both hold, the unsure ones included. Each counts once.
      - name: n_unsure
        data_type: integer
        description: >-
          Of those, the ones that stand twice in `kicks`, once as a `possible_duplicate`.
      - name: verdict
        data_type: varchar
        description: >-
          `unsure` if over 1% of the shared kicks are, and otherwise `same`.
      - name: evidence
        data_type: varchar
        description: How the shared kicks were found, in words.
      - name: to_settle
        data_type: varchar
        description: The mapping line that would settle the unsure kicks. NULL if there are none.
