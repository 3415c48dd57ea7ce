{#
  The post-hook of sql_functions. In the build database the steps lie among the private tables.
  Under --empty the tables are subqueries, which have no row ids.
#}
{% macro install_functions() %}
{% if execute and not flags.EMPTY %}
{% set draws = graph.nodes['model.spotkick.effect_draws'] %}
{% set public = this.without_identifier() %}
{% set private = api.Relation.create(this.database, graph.nodes['model.spotkick.int_rows'].schema) %}
{% for (statement,) in run_query("select statement from " ~ this ~ " order by place") %}
{% set installed = modules.re.sub("(?<=replace macro )(?!steps)", public ~ ".", statement) %}
{% set installed = modules.re.sub("(?<=\\s|\\()steps\\.", private ~ ".", installed) %}
{% if draws.config.materialized == 'view' %}
{# Nor has a view, so its key stands in. #}
{% set keyed = "(select *, (d.model, d.population, d.effect, d.player_id) as rowid from "
    ~ draws.relation_name ~ " as d)" %}
{% set installed = installed.replace(draws.relation_name, keyed) %}
{% endif %}
{{ installed }};
{% endfor %}
{% endif %}
{% endmacro %}
