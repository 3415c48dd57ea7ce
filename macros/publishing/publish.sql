{# The on-run-end hook. After a whole, passing build it gives the SQL that writes the public
   tables and functions to a draft file and swaps that in for spotkick.duckdb. #}
{% macro publish(results) %}
    {% if execute and flags.WHICH in ['build', 'run', 'retry'] %}
        {% set reason = reason_not_to_publish(results) %}
        {% if reason %}
            {% do log('Not published: ' ~ reason ~ '. spotkick.duckdb is as it was.', info=true) %}
        {% else %}
            {{ drop_retired_relations() }}
            {{ write_published_file() }}
        {% endif %}
    {% endif %}
{% endmacro %}


{% macro reason_not_to_publish(results) %}
    {% set failed = results | selectattr('status', 'in', ['error', 'fail']) | list %}
    {% set passed = results
        | selectattr('status', 'in', ['success', 'pass', 'warn'])
        | map(attribute='node.unique_id') | list %}
    {% set left_out = graph.nodes.values()
        | selectattr('resource_type', 'in', ['seed', 'model', 'test'])
        | rejectattr('config.materialized', 'eq', 'ephemeral')
        | rejectattr('unique_id', 'in', passed) | list %}

    {% if failed %}
        {{ return(failed | map(attribute='node.name') | join(', ') ~ ' failed') }}
    {% elif left_out %}
        {{ return('only a whole `dbt build` publishes, and this run left some of it out') }}
    {% elif flags.EMPTY %}
        {{ return('--empty builds tables without rows') }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}
