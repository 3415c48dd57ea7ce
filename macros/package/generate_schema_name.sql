{#
    dbt uses this for spotkick's own nodes alone. As a package they are named by the host project's
    rule. On its own spotkick has the database to itself, and its schemas need no prefix.
#}
{% macro generate_schema_name(custom_schema_name, node) -%}
    {%- if project_name != 'spotkick' -%}
        {%- set hosts_rule = context.get(project_name, {}).get('generate_schema_name') -%}
        {{ (hosts_rule or dbt.generate_schema_name)(custom_schema_name, node) }}
    {%- elif custom_schema_name in (none, 'spotkick') -%}
        {{ target.schema }}
    {%- else -%}
        {{ custom_schema_name.removeprefix('spotkick_') }}
    {%- endif -%}
{%- endmacro %}
