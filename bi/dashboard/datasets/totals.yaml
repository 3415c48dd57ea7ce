table_name: dashboard_totals
schema: main
description: One row, of the kicks that count and the build.
sql: |
  with chosen as (
      select coalesce(
          {{ filter_values('population', remove_filter=True)[:1] | where_in(default_to_none=true) or 'null' }},
          (select arg_max(population, n_rows) from model_diagnostics where model = 'conversion')
      ) as population
  )

  select
      chosen.population,
      totals.n_kicks,
      totals.share,
      strftime(build_info.built_at_utc, '%Y-%m-%d %H:%M UTC') as built
  from build_info
  cross join chosen
  left join kick_breakdowns as totals
      on chosen.population = totals.population
      and totals.dimension = 'all_kicks' and totals.measure = 'outcome' and totals.result = 'goal'
columns:
- {column_name: population, type: VARCHAR, verbose_name: Population}
- {column_name: n_kicks, type: BIGINT, verbose_name: Kicks that count}
- {column_name: share, type: DOUBLE, verbose_name: Scored}
- {column_name: built, type: VARCHAR, verbose_name: Built}
metrics: []
uuid: 92314a1a-aa25-5a24-8b97-078b31e01a6f
database_uuid: 05d616d8-b538-5e70-8774-e1e43a806f51
version: 1.0.0
