models:
  - name: player_aliases
    description: >
      A row for each id that a link merged into another player's. The SQL functions accept both.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: alias_id
        data_type: varchar
        description: The former id, which the player has when its source is loaded alone.
        constraints: [{type: not_null}]
      - name: player_id
        data_type: varchar
        description: The player's id now.
        constraints: [{type: not_null}]
      - name: alias_name
        data_type: varchar
        description: A name that goes with the former id.
      - name: sources
        data_type: varchar
        description: The sources that use the former id, separated by commas.
      - name: evidence
        data_type: varchar
        description: Why the link was made.
      - name: to_overrule
        data_type: varchar
        description: The line of player_links.csv that undoes the link.
