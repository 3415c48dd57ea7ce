{# Prints the first column of a query in the build log, a line a row. #}
{% macro log_rows(query) %}
    {% if execute and flags.WHICH in ('build', 'run') %}
        {% for row in run_query(query) %}
            {% do log(row[0], info=true) %}
        {% endfor %}
    {% endif %}
{% endmacro %}
