{# A cue is clear if chance would give one as strong, anywhere in the search, this seldom. #}
{% macro rarest_false_tell() %}0.02{% endmacro %}


{# For a row of int_cue_counts: the chance that so many of the events fall on this value by luck. #}
{% macro chance_of_showing(n_shown) -%}
    exp(
        {{ log_ways('all_shown', n_shown) }}
        + {{ log_ways('all_kicks - all_shown', 'n_kicks - ' ~ n_shown) }}
        - {{ log_ways('all_kicks', 'n_kicks') }}
    )
{%- endmacro %}


{% macro log_ways(n, k) -%}
    (lgamma({{ n }} + 1) - lgamma({{ k }} + 1) - lgamma({{ n }} - ({{ k }}) + 1))
{%- endmacro %}
