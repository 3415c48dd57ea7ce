{# For your own models: select * from {{ spotkick.sql_function('how_good') }}(4, 4) #}
{% macro sql_function(name) -%}
    {{ builtins.ref('spotkick', 'sql_functions').replace_path(identifier=name).render() }}
{%- endmacro %}
