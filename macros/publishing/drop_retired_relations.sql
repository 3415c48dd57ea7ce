{# dbt never drops the table of a model that was removed, and the build database is kept. #}
{% macro drop_retired_relations() %}
    {% set current = graph.nodes.values() | map(attribute='relation_name') | list %}
    {% set relations = run_query(
        "select table_schema, table_name, if(table_type = 'VIEW', 'view', 'table')
        from information_schema.tables
        where table_catalog = current_database()"
    ) %}
    {% for schema, name, kind in relations %}
        {% set relation = api.Relation.create(target.database, schema, name) | string %}
        {% if relation not in current %}
            drop {{ kind }} {{ relation }};
        {% endif %}
    {% endfor %}
{% endmacro %}
