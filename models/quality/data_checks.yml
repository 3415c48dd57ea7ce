models:
  - name: data_checks
    description: >-
      A row a Great Expectations result. A critical failure stops the build before any fit, so a
      published file holds none.
    columns:
      - name: check
        data_type: varchar
        quote: true
        description: The check's name. That of a user's own is its `meta.check`, or else its type.
        constraints: [{type: not_null}]
      - name: scope
        data_type: varchar
        description: The source that was checked, or `all sheets` or `all sources`.
        constraints: [{type: not_null}]
      - name: column_name
        data_type: varchar
        description: The column of `kicks` that the check is about.
      - name: is_critical
        data_type: boolean
        description: Whether a failure stops the build. Other failures are warnings.
        constraints: [{type: not_null}]
      - name: success
        data_type: boolean
        description: Whether the data passed.
        constraints: [{type: not_null}]
      - name: n_checked
        data_type: bigint
        description: How many values were checked.
      - name: n_unexpected
        data_type: bigint
        description: >-
          How many went against the expectation. Checks of a share allow some. NULL for a check of a
          total, such as a mean.
      - name: detail
        data_type: varchar
        description: What was expected or found, and on failure where to look.
