{# Opta's numbers, which WhoScored's files use too. `stg_opta_coded__events` gives them meaning. #}

{% macro opta_event_types() %}
    {{ return({
        13: 'off_target',
        14: 'post',
        15: 'saved',
        16: 'goal',
        17: 'card',
        18: 'substituted',
        19: 'came_on',
        20: 'retired',
        21: 'returned',
        22: 'went_in_goal',
        30: 'period_end',
        34: 'lineup',
        58: 'penalty_faced',
    }) }}
{% endmacro %}

{% macro event_type(kind) -%}
    {% for code, name in opta_event_types().items() if name == kind %}{{ code }}{% endfor %}
{%- endmacro %}

{# A reader keeps the events of these types, and any that shows a foot. #}
{% macro used_event_types() -%}
    [{{ opta_event_types() | join(', ') }}]
{%- endmacro %}

{% macro foot_qualifiers() -%}
    [{{ qualifier('left_foot') }}, {{ qualifier('right_foot') }}]
{%- endmacro %}

{% macro opta_qualifiers() %}
    {{ return({
        'penalty': 9,
        'right_foot': 20,
        'own_goal': 28,
        'players': 30,
        'second_yellow': 32,
        'red_card': 33,
        'role': 44,
        'shirts': 59,
        'left_foot': 72,
        'left': 73,
        'right': 75,
        'goal_mouth_y': 102,
        'goal_mouth_z': 103,
        'formation': 130,
        'slots': 131,
        'blocked_x': 146,
        'standing': 178,
        'captain': 194,
        'opposite_event': 233,
    }) }}
{% endmacro %}

{% macro qualifier(name) -%}
    {{ opta_qualifiers()[name] }}
{%- endmacro %}

{% macro qualifier_value(name) -%}
    list_filter(qualifiers, lambda q: q.code = {{ qualifier(name) }})[1].value
{%- endmacro %}

{# A lineup's qualifiers each list one thing of every player. #}
{% macro qualifier_list(name) -%}
    regexp_split_to_array(trim({{ qualifier_value(name) }}), '\s*,\s*')
{%- endmacro %}
