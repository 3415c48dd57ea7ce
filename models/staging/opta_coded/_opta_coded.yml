# WhoScored's events are Opta's, so the two share their models from here on.
models:
  - name: stg_opta_coded__copies
    description: A row a match in a file or a table. Of the copies of one match, one `is_read`.
  - name: stg_opta_coded__matches
    description: A row a match, with its competition and season.
  - name: stg_opta_coded__events
    description: A row an event, in our words. Deleted events are left out.
  - name: stg_opta_coded__lineups
    description: A row a player listed for a match.
  - name: stg_opta_coded__players
    description: A row a player whom any file names.
  - name: stg_opta_coded__kicks
    description: A row a penalty, with the keeper and the dive where he has an event.

unit_tests:
  - name: a_kick_is_a_shot_marked_as_a_penalty
    description: The keeper's event and a deleted one are marked too.
    model: stg_opta_coded__events
    given:
      - input: ref('stg_opta_coded__copies')
        format: sql
        rows: |
          select source, feed, source as source_file, '1' as source_match_id, true as is_read, list({
              source_row: source_row, type: type, is_shot: is_shot, source_player_id: '19', period: 1,
              minute: 10, second: 0, card: null::integer, is_own_goal: false, n_alike: 1,
              qualifiers: list_transform(codes, lambda code: {code: code})
          }) as events
          from (values
              ('whoscored', 'WhoScored', 1, 58, false, [9, 75]),
              ('whoscored', 'WhoScored', 2, 16, true, [9, 20, 73]),
              ('opta', 'F24', 3, 15, null, [9, 72, 102, 103]),
              ('opta', 'F24', 4, 58, null, [9, 73]),
              ('opta', 'F24', 5, 43, null, [9, 72])
          ) as listed (source, feed, source_row, type, is_shot, codes)
          group by all
    expect:
      format: csv
      rows: |
        source_row,is_kick,outcome,foot
        1,false,,
        2,true,goal,right
        3,true,saved,left
        4,false,,

  - name: optas_sides_become_the_takers
    description: >
      A high goal mouth is the taker's left, while the dive is in the keeper's own left and right.
      WhoScored has fields for what Opta leaves in qualifiers.
    model: stg_opta_coded__kicks
    given:
      - input: ref('stg_opta_coded__events')
        format: sql
        rows: |
          select
              *, '1' as source_match_id, kind != 'penalty_faced' as is_kick, kind as outcome,
              is_kick::varchar as source_team_id, '19' as source_player_id, source_row as moment,
              7 as event_id, 0 as type, 1 as period, 10 as minute, 0 as second,
              list_transform(codes, lambda code, i: {code: code, value: texts[i]}) as qualifiers
          from (values
              ('a.json', 1, 'penalty_faced', null, null, [9, 75], []),
              ('a.json', 2, 'goal', 54.8, 19.0, [9, 20, 73], []),
              ('b.xml', 3, 'saved', null, null, [102, 103, 9, 72], ['47.6', '0']),
              ('b.xml', 4, 'penalty_faced', null, null, [9, 73], [])
          ) as listed (source_file, source_row, kind, goal_mouth_y, goal_mouth_z, codes, texts)
    expect:
      format: csv
      rows: |
        source_row,x_m,z_m,dive_zone
        2,-3.66,1.22,left
        3,1.83,0,right
