models:
  - name: stg_opta_coded_events
    description: >
      A row an event of WhoScored or Opta, which share their codes, in our words: metres, and the
      taker's left and right. Deleted events are left out.
  - name: stg_opta_coded_duels
    description: A row a kick that has an event of the keeper's, with the keeper and his dive.

unit_tests:
  - name: optas_sides_become_the_takers
    description: >
      A high goal mouth is the taker's left, while the dive is in the keeper's own left and right.
      WhoScored has fields for what Opta leaves in qualifiers.
    model: stg_opta_coded_events
    given:
      - input: ref('stg_whoscored__matches')
        format: sql
        rows: |
          select 'a.json' as source_file, '1' as source_match_id, list(events) as events
          from (
              select
                  *, 7 as event_id, '1' as source_team_id, '19' as source_player_id, 10 as minute,
                  0 as second, 1 as period, null::integer as card, false as is_own_goal
              from (values
                  (1, 58, false, null, null, [9, 75], [null::varchar, null]),
                  (2, 16, true, 54.8, 19.0, [9, 20, 73], [null, null, null])
              ) as listed (
                  source_row, type, is_shot, goal_mouth_y, goal_mouth_z, qualifiers, qualifier_values
              )
          ) as events
      - input: ref('stg_opta__matches')
        format: sql
        rows: |
          select 'b.xml' as source_file, '1' as source_match_id, list(events) as events
          from (
              select *, source_row as moment, 1 as n_alike
              from (values
                  (3, 15, [9, 72, 102, 103], [null, null, '47.6', '0']),
                  (4, 58, [9, 73], [null, null]),
                  (5, 43, [9, 72], [null, null])
              ) as listed (source_row, type, qualifiers, qualifier_values)
          ) as events
    expect:
      format: csv
      rows: |
        source_row,is_kick,outcome,foot,x_m,z_m,dive_zone
        1,false,,,,,left
        2,true,goal,right,-3.66,1.22,
        3,true,saved,left,1.83,0,
        4,false,,,,,right
