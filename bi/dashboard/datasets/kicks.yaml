table_name: dashboard_kicks
schema: main
description: A row a kick that meets the filters, with its source's credit.
sql: |
  {# where_in quotes a value, but also doubles each per cent sign. #}
  {% macro chosen(name) -%}
      {{ (filter_values(name, remove_filter=True)[:1] | where_in(default_to_none=true) or 'null').replace('%%', '%') }}
  {%- endmacro %}
  {% set is_in_goal = (filter_values('ranking', remove_filter=True) + ['1'])[0][:1] in '24' %}
  with chosen as (
      select coalesce(
          {{ chosen('population') }},
          (select arg_max(population, n_rows) from model_diagnostics where model = 'conversion')
      ) as population
  ),

  kept as (
      select
          kicks.*,
          sources.credit,
          if(max(season_year) over () - min(season_year) over () > 20, 5, 1) as n_years,
          -- As in the report, training stays out of a total of match kicks.
          excluded_reason is null and (
              kick_type != 'training'
              or bool_and(kick_type = 'training') filter (where excluded_reason is null) over ()
          ) as is_in_total
      from kicks
      inner join sources using (source)
      semi join chosen using (population)
      where
          {% for name, condition in {
              'since': 'season_year >=',
              'until': 'season_year <=',
              'kick_type': 'kick_type =',
              'competition': 'competition =',
              'team': "coalesce(opponent, if(kick_type = 'training', team, null)) =" if is_in_goal else 'team =',
          }.items() if chosen(name) != 'null' %}
          {{ condition }} {{ chosen(name) }} and
          {% endfor %}
          true
  )

  select
      population,
      source,
      credit,
      replace(kick_type, '_', ' ') as kind,
      excluded_reason,
      if(excluded_reason is null, is_goal::integer, null) as goal,
      if(is_in_total, goal, null) as goal_in_total,
      concat_ws(
          '-', min(season_year) over years, nullif(max(season_year) over years, min(season_year) over years)
      ) as period
  from kept
  window years as (partition by season_year // n_years)
columns:
- {column_name: population, type: VARCHAR, verbose_name: Population}
- {column_name: source, type: VARCHAR, verbose_name: Source}
- {column_name: credit, type: VARCHAR, verbose_name: Credit}
- {column_name: kind, type: VARCHAR, verbose_name: Kick type}
- {column_name: excluded_reason, type: VARCHAR}
- {column_name: goal, type: BIGINT}
- {column_name: goal_in_total, type: BIGINT}
- {column_name: period, type: VARCHAR, verbose_name: Seasons starting}
metrics:
- {metric_name: n_kicks, verbose_name: Kicks that count, expression: count(goal)}
- {metric_name: rate, verbose_name: Scored, expression: avg(goal)}
# Wilson's interval, as in kick_breakdowns.
- metric_name: rate_lower
  verbose_name: 95% from
  expression: (sum(goal) + 1.92 - 1.96 * sqrt(var_pop(goal) * count(goal) + 0.96)) / (count(goal) + 3.84)
- metric_name: rate_upper
  verbose_name: 95% to
  expression: (sum(goal) + 1.92 + 1.96 * sqrt(var_pop(goal) * count(goal) + 0.96)) / (count(goal) + 3.84)
- metric_name: n_left_out
  verbose_name: Left out
  expression: count(*) filter (where excluded_reason != 'possible_duplicate')
- metric_name: n_possible_duplicates
  verbose_name: Possible duplicates
  expression: count(*) filter (where excluded_reason = 'possible_duplicate')
- metric_name: total
  verbose_name: The kicks that meet the filters
  expression: >-
    concat(
    format('{:,} kicks', count(goal_in_total)),
    format(' ({}), of which {:.1f}% were scored', any_value(population), 100 * avg(goal_in_total)),
    '. Built ', (select strftime(built_at_utc, '%Y-%m-%d %H:%M UTC') from build_info), '.')
uuid: 2dd213e9-44c2-4e96-902c-f548dc6f1569
database_uuid: 05d616d8-b538-5e70-8774-e1e43a806f51
version: 1.0.0
