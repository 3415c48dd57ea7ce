{# In training a keeper faces his own team-mates, unless the log names another side. #}
{% macro keepers_team(kick) -%}
    coalesce({{ kick }}.opponent, case when {{ kick }}.kick_type = 'training' then {{ kick }}.team end)
{%- endmacro %}
