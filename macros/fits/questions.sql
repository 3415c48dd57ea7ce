{#
    The questions of what_matters that set some kicks against others. Each gives a column of
    int_circumstances, the value asked about, the value it is compared with, and both in words.
#}
{% macro contrasts() %}
    {{ return({
        'shootout': ('kick_type', 'shootout', 'in_play', 'a shootout kick', 'a kick in play'),
        'kicking_first': ('turn', 'first', 'second', 'kicking first in a shootout', 'an even chance'),
        'must_score': (
            'stakes', 'to_survive', 'ordinary',
            'a shootout kick that must be scored', 'one that cannot end the shootout'
        ),
        'to_win': (
            'stakes', 'to_win', 'ordinary',
            'a kick to win a shootout', 'one that cannot end the shootout'
        ),
        'first_round': (
            'round', 'first', 'middle', "a side's first kick of a shootout", 'its second to fifth'
        ),
        'sudden_death': (
            'round', 'sudden_death', 'middle', 'a kick in sudden death', "a side's second to fifth"
        ),
        'left_foot': ('foot', 'left', 'right', "a left-footer's kick", "a right-footer's"),
        'forward': ('position', 'forward', 'midfielder', "a forward's kick", "a midfielder's"),
        'defender': ('position', 'defender', 'midfielder', "a defender's kick", "a midfielder's"),
        'goalkeeper': ('position', 'goalkeeper', 'midfielder', "a keeper's kick", "a midfielder's"),
        'at_home': ('home_or_away', 'home', 'away', 'a kick in play at home', 'one away'),
        'behind': ('score_state', 'behind', 'level', 'a kick in play when behind', 'one when level'),
        'ahead': ('score_state', 'ahead', 'level', 'a kick in play when ahead', 'one when level'),
        'late_in_match': ('phase', 'late', 'early', 'a kick after the 75th minute', 'an earlier one'),
    }) }}
{% endmacro %}


{# The questions on the years, each with the column of int_circumstances that counts them. #}
{% macro trends() %}
    {{ return({'trend': 'recent_year', 'earlier_trend': 'earlier_year'}) }}
{% endmacro %}


{# The question on a single step in the same years. #}
{% macro step_of(trend) -%} {{ trend | replace('trend', 'step') }} {%- endmacro %}


{# The rows of int_circumstances, each with the year of any step that its population has. #}
{% macro circumstances_with_steps() -%}
    select
        kicks.*,
        {%- for question in trends() %}
            (
                select steps.step_year from {{ ref('int_scoring_steps') }} as steps
                where steps.population = kicks.population and steps.question = '{{ step_of(question) }}'
            ) as {{ step_of(question) }}_year{{ ',' if not loop.last }}
        {%- endfor %}
    from {{ ref('int_circumstances') }} as kicks
{%- endmacro %}


{#
    A window: `value` less its mean `within` those columns, or zero where it is unknown. Decimals sum
    the same in any order, so the same kicks always give the same fit.
#}
{% macro centred(value, within) -%}
    {%- set exact = '(' ~ value ~ ')::decimal(9, 3)' -%}
    coalesce({{ exact }} - (avg({{ exact }}) over (partition by {{ within }}))::decimal(9, 3), 0)::double
{%- endmacro %}
