seeds:
  - name: demo_kicks
    description: >
      A row a simulated kick, in order within its match. No player, club or match in it is real.
      Written by `python -m spotkick.simulate.demo seeds`.
    config:
      column_types:
        kick: integer
        match: varchar
        date: date
        competition: varchar
        season: varchar
        population: varchar
        kick_type: varchar
        team: varchar
        opponent: varchar
        home_or_away: varchar
        taker_id: varchar
        taker: varchar
        keeper_id: varchar
        keeper: varchar
        outcome: varchar
        foot: varchar
        x_m: double
        z_m: double
        dive_zone: varchar
        minute: integer
        goals_for: integer
        goals_against: integer
        on_pitch: varchar
        own_keeper: varchar

  - name: demo_players
    description: A row a simulated player who was on the pitch for one of the demo's kicks.
    config:
      column_types:
        player_id: varchar
        player_name: varchar
