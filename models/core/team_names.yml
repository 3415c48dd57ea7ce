models:
  - name: team_names
    description: >-
      A row for each way of writing a team, with the name that the other tables use.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: name
        data_type: varchar
        description: A spelling in any source, or a usual name of a country.
      - name: team
        data_type: varchar
        description: The name in `kicks`, `matches` and `squads`.
      - name: evidence
        data_type: varchar
        description: Why it is that team, where it is neither the same words nor a country's name.
