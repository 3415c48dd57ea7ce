{# Every provider, the richest first. #}
{% macro kick_sources() %}
    {{ return(['whoscored', 'opta', 'statsbomb', 'wyscout'] + kick_lists()) }}
{% endmacro %}

{# Those that only list kicks, and have no match files. Each has stg_<name>__kicks and __on_pitch. #}
{% macro kick_lists() %}
    {{ return(['sheets', 'demo']) }}
{% endmacro %}
