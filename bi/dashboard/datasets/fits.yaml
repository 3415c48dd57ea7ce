table_name: dashboard_fits
schema: main
description: A row a fit.
sql: |
  with chosen as (
      select coalesce(
          {{ filter_values('population', remove_filter=True)[:1] | where_in(default_to_none=true) or 'null' }},
          (select arg_max(population, n_rows) from model_diagnostics where model = 'conversion')
      ) as population
  )

  select model, status, max_r_hat, min_ess_bulk, coalesce(reason, '') as reason
  from model_diagnostics
  semi join chosen using (population)
columns:
- {column_name: model, type: VARCHAR, verbose_name: Model}
- {column_name: status, type: VARCHAR, verbose_name: Status}
- {column_name: reason, type: VARCHAR, verbose_name: Reason}
- {column_name: max_r_hat, type: DOUBLE, verbose_name: Highest R-hat}
- {column_name: min_ess_bulk, type: DOUBLE, verbose_name: Effective draws}
metrics: []
uuid: 2fb084d1-8341-502c-a4f5-5ea6108ad37a
database_uuid: 05d616d8-b538-5e70-8774-e1e43a806f51
version: 1.0.0
