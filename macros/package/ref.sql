{# dbt looks for a name in the host project first, which may well have its own `players`. #}
{% macro ref() %}
    {{ return(builtins.ref('spotkick', varargs[-1], **kwargs)) }}
{% endmacro %}
