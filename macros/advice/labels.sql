{#
    What the keeper may be told of a taker. Each label foretells an `event`, which his record shows
    `n_shown` times in `n_kicks`. `dive_calls`, and so the plan, and the backtest all use these.
#}
{% macro taker_labels() %}
    {% set n_shots = 'n_dominant + n_non_dominant + n_centre' %}
    {{ return({
        'own_habit': {
            'holds': "called_zone = 'non_dominant'",
            'event': 'non_dominant', 'n_shown': 'n_non_dominant', 'n_kicks': n_shots,
        },
        'uses_the_middle': {
            'holds': 'n_centre >= 3 and prob_centre >= typical_prob_centre + 0.06',
            'event': 'centre', 'n_shown': 'n_centre', 'n_kicks': n_shots,
        },
        'keeps_it_low': {
            'holds': 'n_low + n_raised >= 3 and prob_low >= typical_prob_low + 0.1',
            'event': 'low', 'n_shown': 'n_low', 'n_kicks': 'n_low + n_raised',
        },
        'lifts_it': {
            'holds': 'n_low + n_raised >= 3 and prob_low <= typical_prob_low - 0.1',
            'event': 'raised', 'n_shown': 'n_raised', 'n_kicks': 'n_low + n_raised',
        },
        'waits': {
            'holds': 'n_waited > n_did_not_wait',
            'event': 'waited', 'n_shown': 'n_waited', 'n_kicks': 'n_waited + n_did_not_wait',
        },
    }) }}
{% endmacro %}


{# A list of the labels that hold, each with its count. #}
{% macro labels_that_hold() -%}
    flatten([
        {%- for name, label in taker_labels().items() %}
            case when {{ label.holds }} then [{
                'label': '{{ name }}',
                'n_shown': ({{ label.n_shown }})::integer,
                'n_kicks': ({{ label.n_kicks }})::integer
            }] else [] end,
        {%- endfor %}
    ])
{%- endmacro %}
