sources:
  - name: medical
    schema: main
    tables:
      - name: injuries
        description: Loaded by another tool.

models:
  - name: our_takers
    description: Our players' chances of scoring. It opts in to spotkick.duckdb.
    columns:
      - name: player_name
        data_tests: [unique]
