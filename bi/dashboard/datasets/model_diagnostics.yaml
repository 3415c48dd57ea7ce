table_name: model_diagnostics
schema: main
description: A row a fit.
columns:
- {column_name: population, type: VARCHAR, verbose_name: Population}
- {column_name: model, type: VARCHAR, verbose_name: Model}
- {column_name: status, type: VARCHAR, verbose_name: Status}
- {column_name: reason, type: VARCHAR, verbose_name: Reason}
- {column_name: max_r_hat, type: DOUBLE, verbose_name: Highest R-hat}
- {column_name: min_ess_bulk, type: DOUBLE, verbose_name: Effective draws}
metrics: []
uuid: 99867402-71f8-5b37-a2bc-9f3c4bf3f445
database_uuid: 05d616d8-b538-5e70-8774-e1e43a806f51
version: 1.0.0
