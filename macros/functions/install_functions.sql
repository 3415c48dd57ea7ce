{# The post-hook of sql_functions. Under --empty their tables are subqueries, which have no row ids. #}
{% macro install_functions() %}
{% if execute and not flags.EMPTY %}
{% set draws = graph.nodes.get('model.spotkick.effect_draws') %}
{% for name, statement in run_query("select function_name, statement from " ~ this) %}
{% set installed = statement.replace("macro " ~ name, "macro " ~ this.replace_path(identifier=name), 1) %}
{% if draws and draws.config.materialized == 'view' %}
{# Nor has a view, so its key stands in. #}
{% set keyed = "(select *, (d.model, d.population, d.effect, d.player_id) as rowid from "
    ~ draws.relation_name ~ " as d)" %}
{{ installed.replace(draws.relation_name, keyed) }}
{% else %}
{{ installed }}
{% endif %}
;
{% endfor %}
{% endif %}
{% endmacro %}
