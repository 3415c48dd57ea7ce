{# start_draft() and publish_draft() come from the plugin in spotkick.warehouse. #}
{% macro write_published_file() %}
    {% set schemas = ['main', 'posterior'] %}
    {% set tables = graph.nodes.values()
        | selectattr('resource_type', 'eq', 'model')
        | selectattr('schema', 'in', schemas)
        | sort(attribute='alias') %}
    {% set draft = run_query('select start_draft()')[0][0] %}

    {# Files in DuckDB 2's own format are unreadable to the 1.x drivers in many BI tools.
       Small row groups let a look-up of a few players skip everyone else's draws. #}
    attach {{ sql_text(draft) }} as spotkick (storage_version 'v1.0.0', row_group_size 2048);
    use spotkick;
    begin;
    {% for schema in schemas %}
        create schema if not exists {{ schema }};
    {% endfor %}
    {% for table in tables %}
        {{ copy_with_descriptions(table) }}
    {% endfor %}
    {% for statement in create_functions() %}
        {{ statement }}
        ;
    {% endfor %}
    commit;
    {# Unlike detach, a checkpoint is sure to report a full disk. #}
    checkpoint spotkick;
    use {{ target.database }};
    detach spotkick;
    select publish_draft('{{ tables | length }} tables');
{% endmacro %}


{% macro copy_with_descriptions(table) %}
    {% set copy = 'spotkick.' ~ table.schema ~ '.' ~ adapter.quote(table.alias) %}
    create table {{ copy }} as from {{ table.relation_name }};
    comment on table {{ copy }} is {{ sql_text(table.description | trim) }};
    {% for column in table.columns.values() %}
        comment on column {{ copy }}.{{ adapter.quote(column.name) }}
        is {{ sql_text(column.description | trim) }};
    {% endfor %}
{% endmacro %}
