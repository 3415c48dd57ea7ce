{# Yields `fit` for a shootout. #}
{% macro shootout_fit() %}
{{ fit_with_draws("'conversion'", [
    "intercept", "shootout_term", "first_round_term", "sudden_death_term", "experience_term",
    "shootout_standard_term", "shootout_carry", "taker_sd", "keeper_sd"
]) }}
{% endmacro %}


{# Yields `sides`, and `starters` in kicking order. A keeper not among the takers kicks last. #}
{% macro starting_sides() %}
starters as (
    select
        case when starts_with(part, 'our') then 'ours' else 'theirs' end as side,
        player_id,
        min(case when ends_with(part, 'keeper') then 12 else place end)::double as place,
        bool_or(ends_with(part, 'keeper')) as in_goal
    from identified
    where part in ('our_takers', 'our_keeper', 'their_takers', 'their_keeper')
    group by side, player_id
),

{{ standards_of_sides() }}
{% endmacro %}


{# Yields `effects`: what each player adds in a shootout, as a taker and, if he is one, as a keeper. #}
{% macro shootout_effects() %}
{% set wanted %}
    select player_id, 'taker' as effect from identified
    union all
    select player_id, 'keeper' from identified where contains(part, 'keeper')
{% endset %}
{{ player_effects(wanted, ["taker", "keeper"], name="whole_effects") }},

effects as (
    select whole.* replace ({{ in_a_shootout("whole.log_odds", "e.experience") }} as log_odds)
    from whole_effects as whole
    inner join fit_draws on whole.draw = fit_draws.draw
    left join {{ ref("player_counts") }} as e
        on whole.player_id = e.player_id and whole.effect = 'taker'
)
{% endmacro %}


{#
  Yields `orders` from `lineups` (lineup, side, player_id, place, in_goal). The larger side drops
  its last outfield players until the numbers are equal.
#}
{% macro orders_of_lineups() %}
side_sizes as (
    select lineup, min(n_players) as n_kicking
    from (select lineup, count(*) as n_players from lineups group by lineup, side)
    group by lineup
    having case
        when max(n_players) > 11 then error('A side has at most 11 players, its keeper included')
        else true
    end
),

kept as (
    select lineups.*, n_kicking
    from lineups
    inner join side_sizes using (lineup)
    qualify
        row_number() over (partition by lineup, side order by in_goal desc, place) <= n_kicking
),

kick_chances as (
    select
        kept.lineup,
        kept.side,
        kept.place,
        fit_draws.draw,
        {% for round in first_rounds_of_stages() %}
        {{ chance_from(goal_log_odds(
            "shot.log_odds", "stop.log_odds", "shootout", round,
            gap="sides.gap * case kept.side when 'ours' then 1 else -1 end"
        )) }} as chance_from_{{ round }},
        {% endfor %}
    from kept
    cross join sides
    inner join lineups as facing
        on kept.lineup = facing.lineup and kept.side != facing.side and facing.in_goal
    inner join effects as shot on kept.player_id = shot.player_id and shot.effect = 'taker'
    inner join effects as stop
        on facing.player_id = stop.player_id and shot.draw = stop.draw and stop.effect = 'keeper'
    inner join fit_draws on shot.draw = fit_draws.draw
),

orders as (
    select
        lineup,
        draw,
        {% for side in ["ours", "theirs"] %} {% for round in first_rounds_of_stages() %}
        list(chance_from_{{ round }} order by place) filter (where side = '{{ side }}')
            as {{ side }}_from_{{ round }},
        {% endfor %} {% endfor %}
    from kick_chances
    group by lineup, draw
)
{% endmacro %}
