{# Every provider, the richest first. Each has a model stg_<provider>__kicks. #}
{% macro kick_sources() %}
    {{ return(['whoscored', 'opta', 'statsbomb', 'wyscout'] + kick_lists()) }}
{% endmacro %}

{# Those that only list kicks, and have no match files. Each also has stg_<provider>__on_pitch. #}
{% macro kick_lists() %}
    {{ return(['sheets', 'demo']) }}
{% endmacro %}
