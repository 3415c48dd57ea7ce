table_name: dashboard_periods
schema: main
description: The share scored in play, by year or, over more than twenty, by five years.
sql: |
  with chosen as (
      select coalesce(
          {{ filter_values('population', remove_filter=True)[:1] | where_in(default_to_none=true) or 'null' }},
          (select arg_max(population, n_rows) from model_diagnostics where model = 'conversion')
      ) as population
  ),

  dated as (
      select
          season_year,
          is_goal,
          if(max(season_year) over () - min(season_year) over () > 20, 5, 1) as n_years
      from kicks
      semi join chosen using (population)
      where excluded_reason is null and kick_type = 'in_play' and season_year is not null
  ),

  periods as (
      select
          concat_ws('-', min(season_year), nullif(max(season_year), min(season_year))) as period,
          count(*) as n_kicks,
          avg(is_goal::integer) as share
      from dated
      group by season_year // n_years
      having n_kicks >= 30
  )

  -- Wilson's interval, as in kick_breakdowns.
  select
      period,
      n_kicks,
      share,
      (share * n_kicks + 1.92) / (n_kicks + 3.84) as middle,
      1.96 * sqrt(share * (1 - share) * n_kicks + 0.96) / (n_kicks + 3.84) as margin
  from periods
columns:
- {column_name: period, type: VARCHAR, verbose_name: Seasons starting}
- {column_name: n_kicks, type: BIGINT, verbose_name: Kicks}
- {column_name: share, type: DOUBLE}
- {column_name: middle, type: DOUBLE}
- {column_name: margin, type: DOUBLE}
metrics:
- {metric_name: rate, verbose_name: Scored, expression: avg(share)}
- {metric_name: rate_lower, verbose_name: Lower bound, expression: avg(middle - margin)}
- {metric_name: rate_upper, verbose_name: Upper bound, expression: avg(middle + margin)}
uuid: e94f9517-f30d-5ad4-a642-e8652c8483f7
database_uuid: 05d616d8-b538-5e70-8774-e1e43a806f51
version: 1.0.0
