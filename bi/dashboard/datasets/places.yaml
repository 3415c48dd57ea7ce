table_name: dashboard_kick_options
schema: main
description: The competitions, teams, years and kick types that the filters offer.
sql: |
  with chosen as (
      select coalesce(
          {{ filter_values('population', remove_filter=True)[:1] | where_in(default_to_none=true) or 'null' }},
          (select arg_max(population, n_rows) from model_diagnostics where model = 'conversion')
      ) as population
  )

  select distinct
      competition, unnest([team, opponent]) as team, season_year as since, season_year as until, kick_type
  from kicks
  semi join chosen using (population)
  where excluded_reason is null
columns:
- {column_name: competition, type: VARCHAR}
- {column_name: team, type: VARCHAR}
- {column_name: since, type: BIGINT}
- {column_name: until, type: BIGINT}
- {column_name: kick_type, type: VARCHAR}
metrics: []
uuid: 9fe4955b-b15a-4a10-acb0-8d7480f15eb0
database_uuid: 05d616d8-b538-5e70-8774-e1e43a806f51
version: 1.0.0
