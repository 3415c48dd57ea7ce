table_name: dashboard_competitions
schema: main
description: competition_rankings, in points.
sql: |
  with chosen as (
      select coalesce(
          {{ filter_values('population', remove_filter=True)[:1] | where_in(default_to_none=true) or 'null' }},
          (select arg_max(population, n_rows) from model_diagnostics where model = 'conversion')
      ) as population
  )

  select
      rank,
      competition as name,
      verdict,
      100 * difference as points,
      100 * lower as points_lower,
      100 * upper as points_upper,
      n_in_play,
      n_in_shootouts
  from competition_rankings
  semi join chosen using (population)
columns:
- {column_name: rank, type: BIGINT, verbose_name: Rank}
- {column_name: name, type: VARCHAR, verbose_name: Competition}
- {column_name: verdict, type: VARCHAR, verbose_name: Verdict}
- {column_name: points, type: DOUBLE, verbose_name: Points in 100}
- {column_name: points_lower, type: DOUBLE, verbose_name: 95% from}
- {column_name: points_upper, type: DOUBLE, verbose_name: 95% to}
- {column_name: n_in_play, type: BIGINT, verbose_name: In play}
- {column_name: n_in_shootouts, type: BIGINT, verbose_name: In shootouts}
metrics: []
uuid: 300b775e-6572-4cb6-a3dd-381b5272cf7f
database_uuid: 05d616d8-b538-5e70-8774-e1e43a806f51
version: 1.0.0
