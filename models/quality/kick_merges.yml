models:
  - name: kick_merges
    description: A row for each time that two rows were found to be one kick, or may be.
    columns:
      - name: kick_id
        data_type: varchar
        description: The kick that counts for both.
        constraints: [{type: not_null}]
      - name: source_a
        data_type: varchar
        description: The source that is preferred where the two differ.
      - name: source_b
        data_type: varchar
        description: The other source.
      - name: file_a
        data_type: varchar
        description: The file of the first row.
      - name: row_a
        data_type: integer
        description: Its number there.
      - name: file_b
        data_type: varchar
        description: The file of the other row.
      - name: row_b
        data_type: integer
        description: Its number there.
      - name: verdict
        data_type: varchar
        description: >-
          `same`, or `unsure` if both stand in `kicks`, one as a `possible_duplicate`.
      - name: grounds
        data_type: varchar
        description: How the two were found, in words.
      - name: evidence
        data_type: varchar
        description: The cells on which they agree, and any on which they differ.
      - name: to_overrule
        data_type: varchar
        description: >-
          The mapping line that keeps the two sources' kicks apart. NULL for two feeds.
