{# The post-hook of sql_functions. Under --empty their tables are subqueries, which have no row ids. #}
{% macro install_functions() %}
{% if execute and not flags.EMPTY %}
{% for name, statement in run_query("select function_name, statement from " ~ this) %}
{{ statement.replace("macro " ~ name, "macro " ~ this.replace_path(identifier=name), 1) }}
;
{% endfor %}
{% endif %}
{% endmacro %}
