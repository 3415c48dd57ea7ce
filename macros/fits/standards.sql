{# The standards of a side, from the lowest. One's place here is what the model counts. #}
{% macro standards() %}
    {{ return(['lower', 'top_flight']) }}
{% endmacro %}


{# 1 for the higher side, -1 for the lower, and 0 between equals. #}
{% macro standard_gap(own, other) -%}
    (list_position({{ standards() }}, {{ own }}) - list_position({{ standards() }}, {{ other }}))
{%- endmacro %}


{#
    What a competition's name says of the sides in it: `international`, for clubs or countries;
    `cup`; `lower_league`; `league`; or `other`, such as a friendly.
#}
{% macro kind_of_competition(name) -%}
    {%- set words = {
        'international': 'champions (league|cup)|europ(a|ean)|conference league|nations league'
            ~ '|libertadores|sudamericana|uefa|fifa|concacaf|conmebol|world cup',
        'cup': 'cup|copa|coppa|coupe|pokal|taca|beker|kupa|puchar|trophy|shield',
        'other': 'friendl|play.?off',
        'lower_league': '\\b([2-9]|[2-9](nd|rd|th)|ii|iii|second|third|segunda|eerste)\\b|liga[23]'
            ~ '|championship|league (one|two)|serie [b-d]|national league'
            ~ '|(regional|ober|landes|kreis)liga|county|district|sunday|amateur|reserve',
    } -%}
    case
        when {{ name }} is null then 'other'
        when {{ is_finals_tournament(name) }} then 'international'
        {%- for kind, pattern in words.items() %}
            when regexp_matches({{ unaccented(name) }}, '{{ pattern }}') then '{{ kind }}'
        {%- endfor %}
        else 'league'
    end
{%- endmacro %}
