# Each source's own account, before any is compared with another. A record is one source's id for a
# player, or one name across all sheets.
models:
  - name: int_player_mentions
    description: A row for each way a source names a player, by role, team and season.
  - name: int_namesakes
    description: A row for each name without an id that is, or may be, several players.
  - name: int_record_mentions
    description: The mentions, each with the id of its record.
  - name: int_player_records
    description: A row a record, with its names, teams and years.
  - name: int_rows
    description: >
      A row for each row of a source, with what rows are compared on. `node` numbers them, the
      preferred source's first.

unit_tests:
  - name: a_name_is_split_when_a_transfer_and_a_country_cannot_explain_it
    model: int_namesakes
    given:
      - input: ref('int_player_mentions')
        format: csv
        rows: |
          population,source,role,source_player_id,player_name,name_key,team_key,season_year
          men,a,taker,,Four Teams,four,w,2020
          men,a,taker,,Four Teams,four,x,2020
          men,a,taker,,Four Teams,four,y,2020
          men,a,taker,,Four Teams,four,z,2020
          men,a,taker,,Moved Once,moved,w,2020
          men,a,taker,,Moved Once,moved,x,2020
          men,a,taker,,Moved Once,moved,country,2020
          men,a,taker,,Moved Once,moved,y,2021
          men,b,taker,,Moved Once,moved,country-respelt,2020
          men,a,taker,7,Has Id,id,w,2020
          men,a,taker,7,Has Id,id,x,2020
          men,a,taker,7,Has Id,id,y,2020
          men,a,taker,7,Has Id,id,z,2020
          men,a,taker,,Father Son,father,w,1980
          men,a,taker,,Father Son,father,w,2015
    expect:
      rows:
        - {name_key: four, is_split: true}
        - {name_key: father, is_split: false}
