table_name: dashboard_places
schema: main
description: The competitions, teams and years that the filters offer.
sql: |
  with chosen as (
      select coalesce(
          {{ filter_values('population', remove_filter=True)[:1] | where_in(default_to_none=true) or 'null' }},
          (select arg_max(population, n_rows) from model_diagnostics where model = 'conversion')
      ) as population
  )

  select distinct competition, unnest([team, opponent]) as team, season_year as since
  from kicks
  semi join chosen using (population)
  where excluded_reason is null
columns:
- {column_name: competition, type: VARCHAR}
- {column_name: team, type: VARCHAR}
- {column_name: since, type: BIGINT}
metrics: []
uuid: c79ffc48-5793-5208-b0dd-68923f962e64
database_uuid: 05d616d8-b538-5e70-8774-e1e43a806f51
version: 1.0.0
