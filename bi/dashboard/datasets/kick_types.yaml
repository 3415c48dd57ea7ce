table_name: dashboard_kick_types
schema: main
description: The share scored, a row a kick type.
sql: |
  with chosen as (
      select coalesce(
          {{ filter_values('population', remove_filter=True)[:1] | where_in(default_to_none=true) or 'null' }},
          (select arg_max(population, n_rows) from model_diagnostics where model = 'conversion')
      ) as population
  )

  select replace(category, '_', ' ') as kick_type, n_kicks, share, share_lower, share_upper
  from kick_breakdowns
  semi join chosen using (population)
  where dimension = 'kick_type' and measure = 'outcome' and result = 'goal'
columns:
- {column_name: kick_type, type: VARCHAR, verbose_name: Kick type}
- {column_name: n_kicks, type: BIGINT, verbose_name: Kicks}
- {column_name: share, type: DOUBLE, verbose_name: Scored}
- {column_name: share_lower, type: DOUBLE, verbose_name: 95% from}
- {column_name: share_upper, type: DOUBLE, verbose_name: 95% to}
metrics: []
uuid: 7eab94bb-c3ad-5690-a2ca-3258bb8934d1
database_uuid: 05d616d8-b538-5e70-8774-e1e43a806f51
version: 1.0.0
