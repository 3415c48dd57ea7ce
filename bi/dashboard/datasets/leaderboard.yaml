table_name: dashboard_ranking
schema: main
description: >-
  The ranking among those who qualify under the filters. Without them, active takers with a real record.
  If nobody does, one row with no rank says so.
sql: |
  {# where_in quotes a value, but also doubles each per cent sign. #}
  {% macro chosen(name) -%}
      {{ (filter_values(name, remove_filter=True)[:1] | where_in(default_to_none=true) or 'null').replace('%%', '%') }}
  {%- endmacro %}
  {% macro numbered(name, default) -%}
      {{ (filter_values(name, remove_filter=True) + [default])[0][:1] }}
  {%- endmacro %}
  {% set ranking = numbered('ranking', '1') %}
  {% set role, model, who, record = {
      '1': ('taker', 'conversion', 'takers', 'scored {} of {}'),
      '2': ('keeper', 'conversion', 'keepers', 'conceded {} of {}'),
      '3': ('taker', 'wrong_way', 'takers', 'sent {} of {} the wrong way'),
      '4': ('keeper', 'wrong_way', 'keepers', 'went the wrong way in {} of {}'),
      '5': ('taker', 'conversion', 'footballers', 'scored {} of {}'),
  }[ranking] %}
  {% set conditions = {
      'since': 'season_year >=',
      'until': 'season_year <=',
      'kick_type': 'kick_type =',
      'competition': 'competition =',
      'team': 'team =' if role == 'taker' else "coalesce(opponent, if(kick_type = 'training', team, null)) =",
  } %}
  {% set narrowing = [] %}
  {% for name in conditions if chosen(name) != 'null' %}{{ narrowing.append(name) or '' }}{% endfor %}
  {% set is_active = numbered('players', '2' if narrowing else '1') == '1' %}
  {% set is_whole_career = numbered('judged_on', '1') == '2' or not narrowing %}
  with chosen as (
      select coalesce(
          {{ chosen('population') }},
          (select arg_max(population, n_rows) from model_diagnostics where model = 'conversion')
      ) as population
  ),

  {% if ranking == '5' %}
  ranked as (
      select *, null::double as n_expected_successes, null::varchar as competition, null::varchar as team
      from footballer_rankings
      semi join chosen using (population)
  ),

  rule as (select 'whether or not they have taken one. No other filter applies' as words)
  {% else %}
  records as (
      select count(*) as n_kicks
      from posterior.kick_expectations
      inner join kicks using (population, kick_id)
      inner join players on {{ role }}_id = player_id
      where
          kicks.population = (select population from chosen) and model = '{{ model }}' and role = '{{ role }}'
          {% for name in narrowing %} and {{ conditions[name] }} {{ chosen(name) }} {% endfor %}
          {{ 'and is_active' if is_active }}
      group by player_id
  ),

  -- Ten kicks, or fewer where that would leave under twenty players.
  threshold as materialized (
      select
          coalesce(
              {{ chosen('min_kicks') }}::integer,
              list_max([step for step in [1, 2, 3, 5, 10] if step <= max(n_kicks, 20)[20]]),
              1
          ) as n,
          coalesce(max(n_kicks) >= n, false) as is_met
      from records
  ),

  -- `leaderboard` refuses filters that nobody meets, so it is then asked for an empty list.
  ranked as (
      select * from leaderboard(
          '{{ role }}',
          min_kicks := (select if(is_met, n, 1000000) from threshold),
          model := (select if(is_met, '{{ model }}', 'conversion') from threshold),
          {% for name in narrowing %}
          {{ name }} := (select if(is_met, {{ chosen(name) }}, null) from threshold),
          {% endfor %}
          active := {{ is_active }},
          whole_career := {{ is_whole_career }},
          population := (select population from chosen)
      )
  ),

  rule as (
      select concat(
          'with ', n, ' or more kicks', '{{ " with a known dive" if model == "wrong_way" }}',
          ' of type ' || {{ chosen('kick_type') }}, ' for ' || {{ chosen('team') }},
          ' in ' || {{ chosen('competition') }},
          ' since ' || {{ chosen('since') }}, ' until ' || {{ chosen('until') }},
          if(
              is_met,
              '. Each is judged on {{ "a whole career" if is_whole_career else "those kicks alone" }}',
              '. Clear a filter, or choose another population'
          )
      ) as words
      from threshold
  )
  {% endif %}

  select
      ranked.*,
      concat(
          format('{:,}', count(rank) over ()), ' {{ "active " if is_active and ranking != "5" }}{{ who }} (',
          chosen.population, ') ', words, '.'
      ) as who_qualifies,
      format('{:.1f} to {:.1f}%', 100 * prob_lower, 100 * prob_upper) as prob_range,
      concat_ws(', ', last_team, last_season) as last_seen,
      concat(rank, '. ', player_name) as ranked_name,
      format('{{ record }}', n_successes, n_kicks) as record,
      concat(player_name, ' (' || nullif(concat_ws(
          ', ',
          if(n_training_kicks > 0, 'from training', null),
          if(is_mostly_assumed, 'mostly assumed', null),
          if(n_kicks = 0, 'extrapolated', null),
          if(identity_doubt, 'identity in doubt', null)
      ), '') || ')') as player,
      -- So that a chart of your own can have the dashboard's filters.
      {% for name in ['ranking', 'players', 'judged_on', 'kick_type'] %}
      {{ chosen(name) }}::varchar as {{ name }},
      {% endfor %}
      {% for name in ['min_kicks', 'since', 'until'] %}
      {{ chosen(name) }}::integer as {{ name }}{{ ',' if not loop.last }}
      {% endfor %}
  from chosen
  cross join rule
  left join ranked on true
columns:
- {column_name: population, type: VARCHAR, verbose_name: Population}
- {column_name: ranking, type: VARCHAR}
- {column_name: players, type: VARCHAR}
- {column_name: judged_on, type: VARCHAR}
- {column_name: min_kicks, type: BIGINT}
- {column_name: since, type: BIGINT}
- {column_name: until, type: BIGINT}
- {column_name: kick_type, type: VARCHAR}
- {column_name: competition, type: VARCHAR}
- {column_name: team, type: VARCHAR}
- {column_name: player_id, type: VARCHAR}
- {column_name: player_name, type: VARCHAR}
- {column_name: player, type: VARCHAR, verbose_name: Player}
- {column_name: ranked_name, type: VARCHAR}
- {column_name: who_qualifies, type: VARCHAR, verbose_name: Who is ranked}
- {column_name: last_seen, type: VARCHAR, verbose_name: Last seen}
- {column_name: rank, type: BIGINT, verbose_name: Rank}
- {column_name: rank_lower, type: BIGINT, verbose_name: At best}
- {column_name: rank_upper, type: BIGINT, verbose_name: At worst}
- {column_name: record, type: VARCHAR, verbose_name: Record}
- {column_name: n_kicks, type: BIGINT, verbose_name: Kicks}
- {column_name: n_expected_successes, type: DOUBLE, verbose_name: Expected}
- {column_name: observed_rate, type: DOUBLE, verbose_name: Raw rate}
- {column_name: prob_median, type: DOUBLE, verbose_name: Estimate}
- {column_name: prob_range, type: VARCHAR, verbose_name: 95% interval}
- {column_name: prob_better_than_average, type: DOUBLE, verbose_name: Beats average}
metrics:
- {metric_name: raw_rate, verbose_name: Raw rate, expression: avg(observed_rate)}
- {metric_name: estimated_rate, verbose_name: Estimated rate, expression: avg(prob_median)}
- {metric_name: kicks, verbose_name: Kicks, expression: sum(n_kicks)}
uuid: 5ce64a9f-a0e2-4e1d-a7c0-0ba123f2c933
database_uuid: 05d616d8-b538-5e70-8774-e1e43a806f51
version: 1.0.0
