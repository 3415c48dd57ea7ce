models:
  - name: base_whoscored__matches
    description: A row a match file, cut down to the squads and the events that are used.
  - name: stg_whoscored__matches
    description: A row a match, with the id, competition and season that only its path gives.
  - name: stg_whoscored__appearances
    description: A row a player listed for a match.
  - name: stg_whoscored__lineup_changes
    description: A row each time a player starts, comes on or leaves.
  - name: stg_whoscored__kicks
    description: A row a penalty, in metres and the taker's left and right.
  - name: stg_whoscored__issues
    description: A row a match file that was read but not used.

unit_tests:
  - name: whoscored_sides_become_the_takers
    description: >
      A high goalMouthY is the taker's left, while the dive is in the keeper's own left and right.
      The keeper's event may come first, and event ids repeat between the teams.
    model: stg_whoscored__kicks
    given:
      - input: ref('stg_whoscored__appearances')
        rows: []
      - input: ref('stg_whoscored__matches')
        format: sql
        rows: |
          select
              'a.json' as source_file, '1' as source_match_id, date '2024-01-01' as match_date,
              'League' as competition, '2023/24' as season, 2023 as season_year,
              {teamId: 1, name: 'Home'} as home, {teamId: 2, name: 'Away'} as away,
              list(events) as events
          from (
              select *, 10 as minute, 1 as period, false as is_own_goal
              from (values
                  (1, 3, '2', '21', 58, false, null, null, [9, 75, 233], [null, null, '7']),
                  (2, 7, '1', '19', 16, true, 54.8, 19.0, [9, 20, 73], [null, null, null]),
                  (3, 7, '2', '29', 15, true, 47.6, 0.0, [9, 72], [null, null]),
                  (4, 8, '1', '11', 58, false, null, null, [73, 233], [null, '7'])
              ) as listed (
                  moment, event_id, source_team_id, source_player_id, type, is_shot,
                  goal_mouth_y, goal_mouth_z, qualifiers, qualifier_values
              )
          ) as events
    expect:
      format: csv
      rows: |
        kick_number,source_keeper_id,outcome,foot,x_m,z_m,dive_zone,goals_against
        1,21,goal,right,-3.66,1.22,left,0
        2,11,saved,left,1.83,0,right,1
