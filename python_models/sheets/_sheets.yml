models:
  - name: sheet_records
    description: >
      What the sheet reader found: a row for each kick (`sheet_order` is set), each sheet
      (`mapping_file`), each doubt (`issue`) and each file that cannot be read (`error`).
    config:
      schema: spotkick_staging
      meta:
        data_folder: "{{ env_var('SPOTKICK_DATA', '') or 'data' }}"

  - name: player_link_records
    description: A row for each rule in player_links.csv, or one with an `error`.
    config:
      schema: spotkick_staging
      meta:
        data_folder: "{{ env_var('SPOTKICK_DATA', '') or 'data' }}"

  - name: player_fact_records
    description: A row for each row of players.csv or a squad sheet, or one with an `error`.
    config:
      schema: spotkick_staging
      meta:
        data_folder: "{{ env_var('SPOTKICK_DATA', '') or 'data' }}"
