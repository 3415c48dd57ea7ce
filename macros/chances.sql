{% macro chance_from(log_odds) -%}
(1 / (1 + exp(-({{ log_odds }}))))
{%- endmacro %}


{# DuckDB has no error function. This is within 0.0002. #}
{% macro normal_share_below(z) -%}
{{ chance_from("1.5976 * %s + 0.070566 * pow(%s, 3)" % (z, z)) }}
{%- endmacro %}


{# P(no goal) by the dive model, off-target kicks included, for a shot zone and a dive zone. #}
{% macro stop_chance(shot, dive) %}
case
    when {{ shot }} = 'centre' and {{ dive }} = 'centre' then stop_centre_stayed
    when {{ shot }} = 'centre' then stop_centre_dived
    when {{ shot }} = {{ dive }} then stop_side_matched
    else stop_side_unmatched
end
{% endmacro %}


{#
  A relation with `columns`, win_probability and win_probability_a_goal_up for each row of
  `relation`, which holds
    lead                            our goals less theirs
    ours_1..5, theirs_1..5          scoring chances in the five rounds up to the next one that
                                    settles a lead; 0 for a kick already taken
    tiebreak                        our chance if the sides are level after those

  Stopping early never changes the winner, so all five rounds can be played out. Working back from
  the last, worth_<5 + d> is our chance with a lead changed by d.
#}
{% macro win_probabilities(relation, columns) %}
(
    with after_round_5 as (
        select
            *,
            {% for change in range(-5, 7) %}
            case when lead > {{ -change }} then 1 when lead = {{ -change }} then tiebreak else 0 end
                as worth_{{ 5 + change }}_after_5{{ "," if not loop.last }}
            {% endfor %}
        from {{ relation }}
    )
    {% for round in range(5, 0, -1) %}
    , after_round_{{ round - 1 }} as (
        select
            *,
            {% for at in range(6 - round, 6 + round) %}
            gain * worth_{{ at + 1 }}_after_{{ round }}
            + loss * worth_{{ at - 1 }}_after_{{ round }}
            + (1 - gain - loss) * worth_{{ at }}_after_{{ round }}
                as worth_{{ at }}_after_{{ round - 1 }}{{ "," if not loop.last }}
            {% endfor %}
        from (
            select
                * {{ "exclude (gain, loss)" if not loop.first }},
                ours_{{ round }} * (1 - theirs_{{ round }}) as gain,
                theirs_{{ round }} * (1 - ours_{{ round }}) as loss
            from after_round_{{ round }}
        )
    )
    {% endfor %}
    select
        {{ columns | join(", ") }},
        worth_5_after_0 as win_probability,
        worth_6_after_0 as win_probability_a_goal_up
    from after_round_0
)
{% endmacro %}
