{#
    dbt never drops the table of a model that was removed. A ledger holds what spotkick made, and
    only that is dropped: the database may be a host project's.
#}
{% macro drop_retired_relations() %}
    {% set schema = graph.nodes['model.spotkick.sql_functions'].schema %}
    {% set ledger = api.Relation.create(target.database, schema, 'spotkick_relations') %}
    {% do run_query('create table if not exists ' ~ ledger ~ ' (relation_name varchar)') %}
    {% set made = run_query('select relation_name from ' ~ ledger).columns[0].values() %}
    {% set declared = (graph.nodes.values() | list + graph.sources.values() | list)
        | map(attribute='relation_name') | select | map('lower') | list %}
    {% for schema, name, kind in run_query(
        "select table_schema, table_name, if(table_type = 'VIEW', 'view', 'table')
        from information_schema.tables
        where table_catalog = current_database()"
    ) %}
        {% set relation = api.Relation.create(target.database, schema, name) | string %}
        {% if relation in made and relation | lower not in declared %}
            drop {{ kind }} {{ relation }};
        {% endif %}
    {% endfor %}

    delete from {{ ledger }};
    insert into {{ ledger }} values
    {% for node in graph.nodes.values() if node.package_name == 'spotkick' and node.relation_name %}
        ({{ sql_text(node.relation_name) }}){{ ',' if not loop.last }}
    {% endfor %};
{% endmacro %}
