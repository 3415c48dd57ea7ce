table_name: rankings
schema: main
description: The five rankings, a row a player in each.
sql: |
  select
      *,
      concat(rank_lower, ' to ', rank_upper) as rank_range,
      concat(rank, '. ', player_name) as ranked_name,
      concat(n_successes, ' of ', n_kicks) as record,
      concat_ws(
          ', ',
          if(is_from_training, 'from training', null),
          if(is_mostly_assumed, 'mostly assumed', null),
          if(is_extrapolated, 'extrapolated', null),
          if(identity_doubt, 'identity in doubt', null)
      ) as caution
  from (
      select '1. Takers: goals scored' as ranking, * from taker_rankings
      union all by name
      select '2. Keepers: goals conceded' as ranking, * from keeper_rankings
      union all by name
      select '3. Takers: wrong-way dives' as ranking, * from taker_deception_rankings
      union all by name
      select '4. Keepers: wrong-way dives' as ranking, * from keeper_reading_rankings
      union all by name
      select '5. All footballers: goals' as ranking, * from footballer_rankings
  ) as rankings
columns:
- {column_name: ranking, type: VARCHAR, verbose_name: Ranking}
- {column_name: population, type: VARCHAR, verbose_name: Population}
- {column_name: player_id, type: VARCHAR}
- {column_name: player_name, type: VARCHAR, verbose_name: Player}
- {column_name: ranked_name, type: VARCHAR}
- {column_name: last_team, type: VARCHAR, verbose_name: Last team}
- {column_name: rank, type: BIGINT, verbose_name: Rank}
- {column_name: rank_range, type: VARCHAR, verbose_name: Could rank}
- {column_name: record, type: VARCHAR, verbose_name: Record}
- {column_name: n_kicks, type: BIGINT, verbose_name: Kicks}
- {column_name: observed_rate, type: DOUBLE, verbose_name: Raw rate}
- {column_name: prob_median, type: DOUBLE, verbose_name: Estimated rate}
- {column_name: added_prob_median, type: DOUBLE, verbose_name: Added chance}
- {column_name: added_prob_lower, type: DOUBLE, verbose_name: 95% from}
- {column_name: added_prob_upper, type: DOUBLE, verbose_name: 95% to}
- {column_name: prob_better_than_average, type: DOUBLE, verbose_name: Better than average}
- {column_name: caution, type: VARCHAR, verbose_name: Caution}
metrics:
- {metric_name: raw_rate, verbose_name: Raw rate, expression: avg(observed_rate)}
- {metric_name: estimated_rate, verbose_name: Estimated rate, expression: avg(prob_median)}
- {metric_name: kicks, verbose_name: Kicks, expression: sum(n_kicks)}
uuid: 280eaeeb-ec73-5b2f-ace0-af8028b2cfa1
database_uuid: 05d616d8-b538-5e70-8774-e1e43a806f51
version: 1.0.0
