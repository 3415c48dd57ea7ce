table_name: dashboard_answers
schema: main
description: what_matters, in words and points.
sql: |
  with chosen as (
      select coalesce(
          {{ filter_values('population', remove_filter=True)[:1] | where_in(default_to_none=true) or 'null' }},
          (select arg_max(population, n_rows) from model_diagnostics where model = 'conversion')
      ) as population
  )

  select
      question_order,
      case question
          when 'kicking_first' then format('The chance of winning when kicking first, against 50%, in {:,} shootouts', n_shootouts)
          when 'shootout_keepers' then 'The spread among keepers in shootouts, beyond their usual skill'
          else concat(
              upper(subject[1]), subject[2:], ', against ', compared_with,
              if(unit = 'goal_chance_per_decade', format(' ({} to {})', first_year, last_year), null)
          )
      end as question,
      verdict,
      100 * estimate as points,
      100 * lower as points_lower,
      100 * upper as points_upper,
      n_kicks
  from what_matters
  semi join chosen using (population)
  where verdict != 'too little data'
  union all by name
  select
      max(question_order) as question_order,
      format('{} of the questions cannot tell no effect from one of ten points', count(*)) as question,
      verdict
  from what_matters
  semi join chosen using (population)
  where verdict = 'too little data'
  group by verdict
columns:
- {column_name: question_order, type: BIGINT, verbose_name: No.}
- {column_name: question, type: VARCHAR, verbose_name: Question}
- {column_name: verdict, type: VARCHAR, verbose_name: Verdict}
- {column_name: points, type: DOUBLE, verbose_name: Points in 100}
- {column_name: points_lower, type: DOUBLE, verbose_name: 95% from}
- {column_name: points_upper, type: DOUBLE, verbose_name: 95% to}
- {column_name: n_kicks, type: BIGINT, verbose_name: Kicks}
metrics: []
uuid: d6320353-a611-4fd7-9f53-468a64a16dc8
database_uuid: 05d616d8-b538-5e70-8774-e1e43a806f51
version: 1.0.0
