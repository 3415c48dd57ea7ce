{#
    Providers of match files. Each has a folder in models/staging with stg_<feed>__matches,
    __lineup_changes, __appearances and __kicks.
#}
{% macro feeds() %}
    {{ return(['whoscored', 'opta', 'statsbomb', 'wyscout']) }}
{% endmacro %}

{# Sources that only list kicks. Each has stg_<source>__kicks and __on_pitch. #}
{% macro kick_lists() %}
    {{ return(['sheets', 'demo']) }}
{% endmacro %}

{% macro kick_sources() %}
    {{ return(feeds() + kick_lists()) }}
{% endmacro %}
