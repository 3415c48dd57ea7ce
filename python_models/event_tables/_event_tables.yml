models:
  - name: event_table_rows
    description: >
      From tables of Opta's events: a row for each event that is used, for each `n_events` alike
      that only show a foot or name a player, and for each file that cannot be read (`error`).
    config:
      schema: spotkick_staging
