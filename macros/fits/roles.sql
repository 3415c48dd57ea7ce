{# The columns of int_roles that describe a player. Each has a parameter <name>_term in `conversion`. #}
{% macro role_features() %}
    {{ return(['attacking', 'standing', 'experience', 'untried_keeper']) }}
{% endmacro %}
