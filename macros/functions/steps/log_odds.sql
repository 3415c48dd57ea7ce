{#
  The log-odds of a goal in one draw, for every SQL function and table. `conversion.predict` is the
  same in Python, and a test holds them equal.

  A taker's effect includes his role. `draw` names the parameters where they are not columns of
  their own name. Any other term of the model is left at zero.
#}
{% macro goal_log_odds(
    taker_effect="0", keeper_effect="0", kick_type="in_play", round=none, draw={}
) -%}
{%- set terms = ["intercept"] + ([] if kick_type == "in_play" else [kick_type ~ "_term"]) -%}
(
    {% for term in terms %}{{ draw.get(term, term) }} + {% endfor %}
    {%- if round %}
    coalesce(
        case when {{ round }} = 1 then first_round_term when {{ round }} > 5 then sudden_death_term end,
        0
    ) +
    {%- endif %}
    {{ taker_effect }} + {{ keeper_effect }}
)
{%- endmacro %}


{# What `experience_term` multiplies, from a taker's earlier kicks in play. #}
{% macro experience_from(n_kicks) -%}
round(ln(1 + {{ n_kicks }} / 5), 1)
{%- endmacro %}


{% macro chance_from(log_odds) -%}
(1 / (1 + exp(-({{ log_odds }}))))
{%- endmacro %}
