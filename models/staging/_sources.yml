sources:
  - name: spotkick_data
    description: >-
      The data folder, SPOTKICK_DATA. These are files and not tables, and each may be absent.
      docs/inputs.md and docs/sheets.md give their forms.
    loader: spotkick fetch, or you
    tables:
      - name: whoscored
        description: '`whoscored/`: a JSON file a match, or tables of events.'
      - name: opta
        description: '`opta/`: F24 with F7 or F40, and MA3 with or without MA1, or tables of events.'
      - name: statsbomb
        description: '`statsbomb/`: competitions, matches, lineups and events, as in the open data.'
      - name: wyscout
        description: '`wyscout/`: the public event, match, player and team files.'
      - name: sheets
        description: '`sheets/`: CSV, TSV, xlsx and Parquet files of kicks, with their mapping files.'
      - name: players_csv
        description: '`players.csv`: what you know of players.'
      - name: player_links_csv
        description: '`player_links.csv`: your word on who is who.'
      - name: expectations_yml
        description: '`expectations.yml`: checks of your own, as a Great Expectations suite.'
