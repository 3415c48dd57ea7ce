unit_tests:
  - name: shootout_state_follows_the_laws
    description: >
      In "short" A leads 3-0 and B's third miss ends it. "long" is level after five each, B opens
      the sixth round and misses, and A wins it.
    model: shootouts
    given:
      - input: ref('kicks')
        format: sql
        rows: |
          select
              'men' as population, 'shootout' as kick_type, match_id, kick_number,
              match_id || kick_number as kick_id, 'f' as source_file, kick_number as source_row,
              upper(kicks[kick_number]) as team, kicks[kick_number] = team as is_goal,
              null::varchar as opponent, null::varchar as taker_id, null::varchar as keeper_id,
              null::varchar as excluded_reason
          -- A capital is a goal.
          from (values ('short', 'AbAbAb'), ('long', 'ABabABABABbA')) as listed (match_id, kicks),
              generate_series(1, length(kicks)) as numbers (kick_number)
    expect:
      format: csv
      rows: |
        kick_id,team_kick_number,goals_for,goals_against,is_sudden_death,pressure,is_complete,team_won
        short1,1,0,0,false,ordinary,true,true
        short2,1,0,1,false,ordinary,true,false
        short3,2,1,0,false,ordinary,true,true
        short4,2,0,2,false,ordinary,true,false
        short5,3,2,0,false,ordinary,true,true
        short6,3,0,3,false,to_survive,true,false
        long1,1,0,0,false,ordinary,true,true
        long2,1,0,1,false,ordinary,true,false
        long3,2,1,1,false,ordinary,true,true
        long4,2,1,1,false,ordinary,true,false
        long5,3,1,1,false,ordinary,true,true
        long6,3,1,2,false,ordinary,true,false
        long7,4,2,2,false,ordinary,true,true
        long8,4,2,3,false,ordinary,true,false
        long9,5,3,3,false,ordinary,true,true
        long10,5,3,4,false,to_survive,true,false
        long11,6,4,4,true,ordinary,true,false
        long12,6,4,4,true,to_win,true,true
