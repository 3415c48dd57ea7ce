table_name: dashboard_credits
schema: main
description: A row a credit that the sources require, with the kicks that they give.
sql: |
  with chosen as (
      select coalesce(
          {{ filter_values('population', remove_filter=True)[:1] | where_in(default_to_none=true) or 'null' }},
          (select arg_max(population, n_rows) from model_diagnostics where model = 'conversion')
      ) as population
  ),

  credits as (
      select
          sources.credit,
          list_sort(list_distinct(list(source))) as names,
          sum(coverage.n_kicks)::bigint as n_kicks,
          sum(coverage.n_excluded)::bigint as n_excluded
      from coverage
      inner join sources using (source)
      semi join chosen using (population)
      group by sources.credit
  )

  select
      credit,
      concat(array_to_string(names[:3], ', '), ' and ' || nullif(len(names[4:]), 0) || ' more') as sources,
      n_kicks,
      n_excluded
  from credits
columns:
- {column_name: credit, type: VARCHAR, verbose_name: Credit}
- {column_name: sources, type: VARCHAR, verbose_name: Sources}
- {column_name: n_kicks, type: BIGINT, verbose_name: Kicks}
- {column_name: n_excluded, type: BIGINT, verbose_name: Of which left out}
metrics: []
uuid: 921d1e74-3d35-523b-b666-044df9f40328
database_uuid: 05d616d8-b538-5e70-8774-e1e43a806f51
version: 1.0.0
