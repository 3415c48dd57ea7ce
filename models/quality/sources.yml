models:
  - name: sources
    description: >-
      A row a source, with the credit to print beside figures made from it. Each sheet is a source.
    columns:
      - name: source
        data_type: varchar
        description: '{{ doc("spotkick", "source") }}'
        constraints: [{type: not_null}]
      - name: provider
        data_type: varchar
        description: >-
          `whoscored`, `opta`, `statsbomb`, `wyscout`, `sheets` or `demo`.
        constraints: [{type: not_null}]
      - name: n_records
        data_type: bigint
        description: Kicks in the source, including those another source also holds.
      - name: n_kicks
        data_type: bigint
        description: >-
          Rows of `kicks` credited to this source, without possible duplicates. A shared kick is
          credited to one source.
      - name: first_date
        data_type: date
        description: The day of the earliest kick. NULL when the source has no real dates.
      - name: last_date
        data_type: date
        description: The day of the latest kick. NULL when the source has no real dates.
      - name: is_simulated
        data_type: boolean
        description: Whether these are the demo's invented kicks.
      - name: credit
        data_type: varchar
        description: >-
          A line of credit: for a sheet, its `credit` setting. StatsBomb's terms also ask for its logo.
        constraints: [{type: not_null}]
