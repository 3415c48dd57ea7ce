{# The functions named spotkick_* come from the plugin in spotkick.warehouse. #}
{% macro write_published_file() %}
    {% set tables = published_models() %}
    {% for name, namesakes in tables | groupby('alias') if namesakes | length > 1 %}
        {% do exceptions.raise_compiler_error(
            'spotkick.duckdb cannot hold two tables called ' ~ name ~ '. Give yours an alias.'
        ) %}
    {% endfor %}
    {% set statements = function_statements_for(tables) %}
    {% set draft = run_query('select spotkick_start_draft()')[0][0] %}

    {# Files in DuckDB 2's own format are unreadable to the 1.x drivers in many BI tools.
       Small row groups let a look-up of a few players skip everyone else's draws. #}
    attach {{ sql_text(draft) }} as spotkick_draft (storage_version 'v1.0.0', row_group_size 2048);
    use spotkick_draft;
    begin;
    create schema posterior;
    create schema steps;
    {% for table in tables %}
        {{ copy_with_descriptions(table) }}
    {% endfor %}
    {% for statement in statements %}
        {{ statement }}
        ;
    {% endfor %}
    commit;
    {# Unlike detach, a checkpoint is sure to report a full disk. #}
    checkpoint spotkick_draft;
    use {{ adapter.quote(target.database) }};
    detach spotkick_draft;
    select spotkick_publish_draft('{{ tables | length }} tables');
{% endmacro %}


{% macro published_name(table) -%}
    {{ 'posterior.' if table.config.meta.spotkick_publish == 'posterior' }}{{ adapter.quote(table.alias) }}
{%- endmacro %}


{# The functions of the build database, made to read the published file's tables. #}
{% macro function_statements_for(tables) %}
    {% set statements = [] %}
    {% set stored = graph.nodes['model.spotkick.sql_functions'].relation_name %}
    {% for row in run_query('select statement from ' ~ stored ~ ' order by place') %}
        {% set copy = namespace(sql=row[0]) %}
        {% for table in tables %}
            {% set copy.sql = copy.sql.replace(table.relation_name, published_name(table)) %}
        {% endfor %}
        {% do statements.append(copy.sql) %}
    {% endfor %}
    {{ return(statements) }}
{% endmacro %}


{% macro copy_with_descriptions(table) %}
    {% set copy = 'spotkick_draft.' ~ published_name(table) %}
    create table {{ copy }} as from {{ table.relation_name }};
    comment on table {{ copy }} is {{ sql_text(table.description | trim) }};
    {% for column in table.columns.values() %}
        comment on column {{ copy }}.{{ adapter.quote(column.name) }}
        is {{ sql_text(column.description | trim) }};
    {% endfor %}
{% endmacro %}
