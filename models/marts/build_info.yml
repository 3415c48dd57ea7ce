models:
  - name: build_info
    description: One row saying what made this file, when, and with which settings.
    columns:
      - name: spotkick_version
        data_type: varchar
        description: The version of spotkick that ran the build.
      - name: format_version
        data_type: integer
        description: >
          Goes up when a public table, column or function is removed or changes its meaning.
          Additions leave it as it is.
      - name: built_at_utc
        data_type: timestamp
        description: When the build ran, in UTC.
      - name: dbt_version
        data_type: varchar
        description: The version of dbt that ran the build.
      - name: duckdb_version
        data_type: varchar
        description: The version of DuckDB that ran the build.
      - name: settings
        data_type: varchar
        description: Every setting's value as a JSON object, which `--vars` takes as it is.
