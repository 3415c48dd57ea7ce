# From mentions to players. A record is one source's id, or one name across all sheets.
models:
  - name: int_player_mentions
    description: A row for each way a source names a player, by role, team and season.
  - name: int_namesakes
    description: A row for each name without an id that is, or may be, several players.
  - name: int_record_mentions
    description: The mentions, each with the id of its record.
  - name: int_player_records
    description: A row a record, with its names, teams and years.
  - name: int_lookalike_kicks
    description: >
      A row for each two kicks of different sources that resemble each other more than any other,
      found before anyone is linked.
  - name: int_links_from_kicks
    description: A row for each two records that seem to have taken or faced the same kick.
  - name: int_alike_names
    description: A row for each two records with alike names, and what else they have in common.
  - name: int_links_from_names
    description: The pairs of alike names in which each record is the other's best fit.
  - name: int_link_rules
    description: A row for each two records that player_links.csv rules on.
  - name: int_player_links
    description: Every candidate link, best evidence first.
  - name: int_record_players
    description: A row a record, with the player it belongs to.
  - name: int_identities
    description: A row a player.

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

  - name: only_the_user_merges_two_ids_of_one_provider
    description: A sheet's name fits two ids of a feed and takes the better; two others are ruled one.
    model: int_record_players
    given:
      - input: ref('int_player_records')
        rows:
          - {node: 1, record_id: feed-1, is_team_part: false, source_player_id: "1", sources: "['feed']"}
          - {node: 2, record_id: feed-2, is_team_part: false, source_player_id: "2", sources: "['feed']"}
          - {node: 3, record_id: feed-3, is_team_part: false, source_player_id: "3", sources: "['feed']"}
          - {node: 4, record_id: name, is_team_part: false, sources: "['sheet']"}
      - input: ref('int_player_links')
        format: csv
        rows: |
          record_a,record_b,priority,strength,is_proposed
          feed-2,feed-3,1,2,true
          feed-1,name,2,1,true
          feed-2,name,3,1,true
      - input: ref('int_link_rules')
        rows: []
    expect:
      rows:
        - {record_id: feed-1, player_id: feed-1}
        - {record_id: feed-2, player_id: feed-2}
        - {record_id: feed-3, player_id: feed-2}
        - {record_id: name, player_id: feed-1}
