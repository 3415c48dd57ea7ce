{#
  Yields `odds`: `columns`, win_probability and win_probability_a_goal_up for each row of
  `relation`, which holds
    lead                            our goals less theirs
    ours_1..5, theirs_1..5          scoring chances in the five rounds up to the next one that
                                    settles a lead; 0 for a kick already taken
    tiebreak                        our chance if the sides are level after those

  Stopping early never changes the winner, so all five rounds can be played out. Working back from
  the last, worth_<5 + d> is our chance with a lead changed by d.
#}
{% macro win_probability_from(relation, columns) %}
after_round_5 as (
    select
        *,
        {% for change in range(-5, 7) %}
        case when lead > {{ -change }} then 1 when lead = {{ -change }} then tiebreak else 0 end
            as worth_{{ 5 + change }}_after_5{{ "," if not loop.last }}
        {% endfor %}
    from {{ relation }}
),

{% for round in range(5, 0, -1) %}
after_round_{{ round - 1 }} as (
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
),
{% endfor %}

odds as (
    select
        {{ columns | join(", ") }},
        worth_5_after_0 as win_probability,
        worth_6_after_0 as win_probability_a_goal_up
    from after_round_0
)
{% endmacro %}


{# A taker has one chance in the first round, another in the next four, and a third thereafter. #}
{% macro first_rounds_of_stages() %}{{ return([1, 2, 6]) }}{% endmacro %}


{#
  Yields `odds` from `orders`, at the score `state`. That has lineup, draw and, for each side and
  stage, a list such as `ours_from_6`. The lists of chances are equally long and in kicking order.
  Each side starts again once all have kicked.
#}
{% macro odds_of_orders(state) %}
horizons as (
    select
        orders.*,
        score.our_goals - score.their_goals as lead,
        score.our_kicks::bigint as ours_taken,
        score.their_kicks::bigint as theirs_taken,
        greatest(5, ours_taken, theirs_taken) as last_round,
        len(ours_from_1) as n
    from orders cross join {{ state }} as score
),

sudden_death as (
    select
        *,
        list_zip(
            ours_from_6[last_round % n + 1:] || ours_from_6[:last_round % n],
            theirs_from_6[last_round % n + 1:] || theirs_from_6[:last_round % n]
        ) as pairs,
        [pair[1] * (1 - pair[2]) for pair in pairs] as wins,
        [pair[1] * pair[2] + (1 - pair[1]) * (1 - pair[2]) for pair in pairs] as ties
    from horizons
),

rounds_ahead as (
    select
        lineup,
        draw,
        lead,
        {% for side in ["ours", "theirs"] %} {% for round in range(1, 6) %}
        case
            when last_round - {{ 5 - round }} <= {{ side }}_taken then 0
            {% for first in first_rounds_of_stages() | reverse %}
            when last_round - {{ 5 - round }} >= {{ first }}
                then {{ side }}_from_{{ first }}[(last_round - {{ 6 - round }}) % n + 1]
            {% endfor %}
        end as {{ side }}_{{ round }},
        {% endfor %} {% endfor %}
        -- One pass through the order, then the geometric series of passes that end level.
        list_sum([wins[k] * coalesce(list_product(ties[:k - 1]), 1) for k in range(1, n + 1)])
        / (1 - list_product(ties)) as tiebreak
    from sudden_death
),

{{ win_probability_from("rounds_ahead", ["lineup", "draw"]) }}
{% endmacro %}


{% macro refuse_impossible_score() %}
{% set our_goals, our_kicks = "arguments.our_goals", "arguments.our_kicks" %}
{% set their_goals, their_kicks = "arguments.their_goals", "arguments.their_kicks" %}
{{ refuse_unless_counts(["our_goals", "our_kicks", "their_goals", "their_kicks"]) }}
when {{ our_goals }} > {{ our_kicks }} or {{ their_goals }} > {{ their_kicks }}
    then error('A side cannot have more goals than kicks')
when abs({{ our_kicks }} - {{ their_kicks }}) > 1
    then error('The sides kick in turn, so their numbers of kicks cannot differ by more than one')
when {{ our_kicks }} + {{ their_kicks }} > 0 and not (
    {{ could_have_kicked_last(our_goals, our_kicks, their_goals, their_kicks) }}
    or {{ could_have_kicked_last(their_goals, their_kicks, our_goals, our_kicks) }}
) then error('No shootout reaches this score: it would have ended earlier')
{% endmacro %}


{# Whether the shootout was still open before this side's latest kick, scored or missed. #}
{% macro could_have_kicked_last(goals, kicks, other_goals, other_kicks) %}
{% set last_round = "greatest(5, " ~ kicks ~ " - 1, " ~ other_kicks ~ ")" %}
({{ kicks }} >= {{ other_kicks }} and (
    {% for scored in [0, 1] %}
    {{ "or" if not loop.first }} (
        {{ goals }} - {{ scored }} between 0 and {{ kicks }} - 1
        and {{ goals }} - {{ scored }} - {{ other_goals }}
            between {{ kicks }} - 1 - {{ last_round }} and {{ last_round }} - {{ other_kicks }}
    )
    {% endfor %}
))
{% endmacro %}
