table_name: dashboard_options
schema: main
description: What the filters offer, but for competitions, teams and years.
sql: |
  select fits.population, rankings.ranking, minimums.min_kicks, lists.players, bases.judged_on
  from model_diagnostics as fits
  inner join (
      values
      ('conversion', '1. Takers: goals scored'),
      ('conversion', '2. Keepers: goals conceded'),
      ('wrong_way', '3. Takers: wrong-way dives'),
      ('wrong_way', '4. Keepers: wrong-way dives'),
      ('conversion', '5. All footballers, unfiltered')
  ) as rankings (model, ranking) on fits.model = rankings.model
  cross join (values (1), (2), (3), (5), (10), (20), (30), (50)) as minimums (min_kicks)
  cross join (values ('1. Active'), ('2. Everyone')) as lists (players)
  cross join (values ('1. The kicks chosen'), ('2. Whole careers')) as bases (judged_on)
  where fits.status = 'converged'
columns:
- {column_name: population, type: VARCHAR}
- {column_name: ranking, type: VARCHAR}
- {column_name: min_kicks, type: BIGINT}
- {column_name: players, type: VARCHAR}
- {column_name: judged_on, type: VARCHAR}
metrics: []
uuid: 16d72754-d436-4e2c-a4c3-ce3a89019728
database_uuid: 05d616d8-b538-5e70-8774-e1e43a806f51
version: 1.0.0
