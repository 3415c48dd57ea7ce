table_name: sources
schema: main
description: A row a source, with the credit that its terms require.
columns:
- {column_name: source, type: VARCHAR, verbose_name: Source}
- {column_name: n_kicks, type: BIGINT, verbose_name: Kicks}
- {column_name: last_date, type: DATE, verbose_name: Latest kick}
- {column_name: credit, type: VARCHAR, verbose_name: Credit}
metrics: []
uuid: 1f1d2a19-f9d4-5c52-8951-6fb5816c4073
database_uuid: 05d616d8-b538-5e70-8774-e1e43a806f51
version: 1.0.0
