{# Each has a folder in models/staging with stg_<source>__kicks and stg_<source>__on_pitch. #}
{% macro kick_sources() %}
    {{ return(['whoscored', 'statsbomb', 'wyscout', 'sheets', 'demo']) }}
{% endmacro %}
