table_name: kick_breakdowns
schema: main
description: Shares of each result, by one dimension at a time.
columns:
- {column_name: population, type: VARCHAR, verbose_name: Population}
- {column_name: dimension, type: VARCHAR}
- {column_name: category, type: VARCHAR, verbose_name: Category}
- {column_name: measure, type: VARCHAR}
- {column_name: result, type: VARCHAR, verbose_name: Result}
- {column_name: n_kicks, type: BIGINT, verbose_name: Kicks}
- {column_name: n_results, type: BIGINT, verbose_name: Count}
- {column_name: share, type: DOUBLE, verbose_name: Share}
- {column_name: share_lower, type: DOUBLE, verbose_name: 95% from}
- {column_name: share_upper, type: DOUBLE, verbose_name: 95% to}
metrics:
- {metric_name: kicks, verbose_name: Kicks, expression: sum(n_kicks)}
- {metric_name: rate, verbose_name: Scored, expression: sum(n_results) / sum(n_kicks)}
- {metric_name: rate_lower, verbose_name: Lower bound, expression: min(share_lower)}
- {metric_name: rate_upper, verbose_name: Upper bound, expression: max(share_upper)}
uuid: 5328455d-a0b3-5ef2-97dc-a82c8f1f9ef9
database_uuid: 05d616d8-b538-5e70-8774-e1e43a806f51
version: 1.0.0
