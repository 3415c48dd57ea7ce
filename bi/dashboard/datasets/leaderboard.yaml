table_name: dashboard_leaderboard
schema: main
description: The ranking among those who qualify under the filters. Without them, takers with a real record.
sql: |
  {% macro chosen(name) -%}
      {{ filter_values(name, remove_filter=True)[:1] | where_in(default_to_none=true) or 'null' }}
  {%- endmacro %}
  {% set ranking = (filter_values('ranking', remove_filter=True) + ['1'])[0][:1] %}
  {% set role, model, who, record = {
      '1': ('taker', 'conversion', 'takers', 'scored {} of {}'),
      '2': ('keeper', 'conversion', 'keepers', 'conceded {} of {}'),
      '3': ('taker', 'wrong_way', 'takers', 'sent {} of {} the wrong way'),
      '4': ('keeper', 'wrong_way', 'keepers', 'went the wrong way in {} of {}'),
      '5': ('taker', 'conversion', 'footballers', 'scored {} of {}'),
  }[ranking] %}
  {% macro leaderboard(min_kicks) -%}
      leaderboard(
          '{{ role }}', {{ min_kicks }}, {{ chosen('since') }}, {{ chosen('competition') }},
          {{ chosen('team') }}, '{{ model }}', (select population from chosen)
      )
  {%- endmacro %}
  with chosen as (
      select coalesce(
          {{ chosen('population') }},
          (select arg_max(population, n_rows) from model_diagnostics where model = 'conversion')
      ) as population
  ),

  {% if ranking == '5' %}
  ranked as (
      select *, null as n_qualifying_kicks, 'whether or not they have taken one' as rule
      from footballer_rankings
      semi join chosen using (population)
  )
  {% else %}
  threshold as materialized (
      {% if chosen('min_kicks') != 'null' %}
      select {{ chosen('min_kicks') }}::integer as n
      {% else %}
      -- Ten kicks, or fewer where that would leave under twenty players.
      select least(10, min(n_qualifying_kicks)) as n
      from (select n_qualifying_kicks from {{ leaderboard(1) }} order by 1 desc limit 20)
      {% endif %}
  ),

  ranked as (
      select
          *,
          concat(
              'with ', n, ' or more kicks', '{{ " with a known dive" if model == "wrong_way" }}',
              ' for ' || team, ' in ' || competition, ' since ' || {{ chosen('since') }}
          ) as rule
      from {{ leaderboard('(select n from threshold)') }}
      cross join threshold
  )
  {% endif %}

  select
      *,
      concat(
          format('{:,}', count(*) over ()), ' {{ who }} (', population, ') ', rule,
          '. Records and estimates cover all their kicks.'
      ) as who_qualifies,
      concat(rank_lower, ' to ', rank_upper) as rank_range,
      format('{:.1f} to {:.1f}%', 100 * prob_lower, 100 * prob_upper) as prob_range,
      concat_ws(', ', last_team, last_season) as last_seen,
      concat(rank, '. ', player_name) as ranked_name,
      format('{{ record }}', n_successes, n_kicks) as record,
      concat_ws(
          ', ',
          if(n_training_kicks > 0, 'from training', null),
          if(is_mostly_assumed, 'mostly assumed', null),
          if(n_kicks = 0, 'extrapolated', null),
          if(identity_doubt, 'identity in doubt', null)
      ) as caution
  from ranked
columns:
- {column_name: population, type: VARCHAR, verbose_name: Population}
- {column_name: player_id, type: VARCHAR}
- {column_name: player_name, type: VARCHAR, verbose_name: Player}
- {column_name: ranked_name, type: VARCHAR}
- {column_name: who_qualifies, type: VARCHAR, verbose_name: Who is ranked}
- {column_name: last_seen, type: VARCHAR, verbose_name: Last seen}
- {column_name: rank, type: BIGINT, verbose_name: Rank}
- {column_name: rank_range, type: VARCHAR, verbose_name: Could rank}
- {column_name: record, type: VARCHAR, verbose_name: Whole record}
- {column_name: n_kicks, type: BIGINT, verbose_name: Kicks}
- {column_name: n_qualifying_kicks, type: BIGINT, verbose_name: Kicks that qualify}
- {column_name: observed_rate, type: DOUBLE, verbose_name: Raw rate}
- {column_name: prob_median, type: DOUBLE, verbose_name: Estimated rate}
- {column_name: prob_range, type: VARCHAR, verbose_name: 95% interval}
- {column_name: prob_better_than_average, type: DOUBLE, verbose_name: Better than average}
- {column_name: caution, type: VARCHAR, verbose_name: Caution}
metrics:
- {metric_name: raw_rate, verbose_name: Raw rate, expression: avg(observed_rate)}
- {metric_name: estimated_rate, verbose_name: Estimated rate, expression: avg(prob_median)}
- {metric_name: kicks, verbose_name: Kicks, expression: sum(n_kicks)}
uuid: 5f62ceb0-dfe5-51c9-b409-5b273949cbdf
database_uuid: 05d616d8-b538-5e70-8774-e1e43a806f51
version: 1.0.0
