{#
    The on-run-end hook. After a passing build of all that is published, it gives the SQL that writes
    those tables and the functions to a draft file and swaps that in for spotkick.duckdb.
#}
{% macro publish(results) %}
    {% set has_run = results | selectattr('node.package_name', 'eq', 'spotkick')
        | rejectattr('node.resource_type', 'eq', 'operation') | list if execute %}
    {% if has_run and flags.WHICH in ['build', 'run', 'retry'] %}
        {% do run_query('select spotkick_stop_workers()') %}
        {% set reason = reason_not_to_publish(results) %}
        {% if reason %}
            {% do log('Not published: ' ~ reason ~ '. spotkick.duckdb is as it was.', info=true) %}
        {% else %}
            {{ drop_retired_relations() }}
            {{ write_published_file() }}
        {% endif %}
    {% endif %}
{% endmacro %}


{# The models that have `spotkick_publish` in their meta: spotkick's, and any that opt in. #}
{% macro published_models() %}
    {{ return(
        graph.nodes.values()
        | selectattr('resource_type', 'eq', 'model')
        | selectattr('config.meta.spotkick_publish', 'defined')
        | selectattr('config.meta.spotkick_publish', 'in', [true, 'posterior'])
        | sort(attribute='alias')
    ) }}
{% endmacro %}


{# What must pass: all of spotkick, the models that opt in, and their tests. #}
{% macro nodes_behind_the_file() %}
    {% set published = published_models() | map(attribute='unique_id') | list %}
    {% set needed = [] %}
    {% for node in graph.nodes.values() if node.resource_type in ['seed', 'model', 'test'] %}
        {% if node.package_name == 'spotkick' or node.unique_id in published
            or node.resource_type == 'test' and node.depends_on.nodes
            and not node.depends_on.nodes | reject('in', published) | list %}
            {% do needed.append(node.unique_id) if node.config.materialized != 'ephemeral' %}
        {% endif %}
    {% endfor %}
    {{ return(needed) }}
{% endmacro %}


{% macro reason_not_to_publish(results) %}
    {% set needed = nodes_behind_the_file() %}
    {% set failed = [] %}
    {% for result in results if result.status in ['error', 'fail'] %}
        {% if result.node.unique_id in needed or result.node.package_name == 'spotkick' %}
            {% do failed.append(result.node.name) %}
        {% endif %}
    {% endfor %}
    {% set passed = results
        | selectattr('status', 'in', ['success', 'pass', 'warn'])
        | map(attribute='node.unique_id') | list %}

    {% if failed %}
        {{ return(failed | join(', ') ~ ' failed') }}
    {% elif needed | reject('in', passed) | list %}
        {{ return('only a whole `dbt build` publishes, and this run left some of it out') }}
    {% elif flags.EMPTY %}
        {{ return('--empty builds tables without rows') }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}
