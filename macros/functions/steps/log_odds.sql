{#
  The log-odds of a goal today, in one draw, for every SQL function and table. `conversion.predict`
  is the same in Python, and a test holds them equal.

  In a shootout, each effect must have been through `in_a_shootout`, and the kicking side may be a
  `gap` above the other. `draw` names the parameters where they are not columns of their own name.
  A term that was not fitted is NULL, and adds nothing.
#}
{% macro goal_log_odds(
    taker_effect="0", keeper_effect="0", kick_type="in_play", round=none, gap=none, draw={}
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
    {%- if gap %}
    coalesce({{ draw.get("shootout_standard_term", "shootout_standard_term") }} * {{ gap }}, 0) +
    {%- endif %}
    {{ taker_effect }} + {{ keeper_effect }}
)
{%- endmacro %}


{# What a player adds to the log-odds in a shootout: a share of his effect, and a taker's experience. #}
{% macro in_a_shootout(effect, experience=none, draw={}) -%}
(
    coalesce({{ draw.get("shootout_carry", "shootout_carry") }}, 1) * {{ effect }}
    {%- if experience %}
    + coalesce({{ draw.get("experience_term", "experience_term") }} * {{ experience }}, 0)
    {%- endif %}
)
{%- endmacro %}


{# What `experience_term` multiplies, from a taker's earlier kicks in play. #}
{% macro experience_from(n_kicks) -%}
round(ln(1 + {{ n_kicks }} / 5), 1)
{%- endmacro %}


{% macro chance_from(log_odds) -%}
(1 / (1 + exp(-({{ log_odds }}))))
{%- endmacro %}


{# DuckDB has no error function. This is within 0.0002. #}
{% macro normal_share_below(z) -%}
{{ chance_from("1.5976 * %s + 0.070566 * pow(%s, 3)" % (z, z)) }}
{%- endmacro %}
