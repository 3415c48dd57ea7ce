{# Every model, with the data it cannot do without. Its fit is the dbt model fit_<name>. #}
{% macro fitted_models() %}
    {% set lineups = 'kicks with lineups' ~ (
        ' in a competition named by selection_competitions' if setting('selection_competitions') else ''
    ) %}
    {{ return({
        'conversion': 'kicks that are not excluded',
        'wrong_way': 'kicks with both a shot zone and a dive zone',
        'post_shot': 'shots scored or saved, with a foot and both coordinates',
        'placement': 'kicks with a shot zone and a foot',
        'placement_by_taker': 'kicks with a shot zone and a foot',
        'height': 'kicks with a shot height',
        'selection': lineups,
        'choice': lineups,
        'dive': 'kicks',
        'circumstances': 'match kicks with a foot, minute, shootout or the like, and all their misses',
    }) }}
{% endmacro %}


{# The rows that all fits have of one kind. #}
{% macro rows_of_all_fits(kind) -%}
    {% for name in fitted_models() %}
        select
            '{{ name }}' as model,
            *
        from {{ ref('fit_' ~ name) }}
        where kind = '{{ kind }}'
        {{ 'union all' if not loop.last }}
    {% endfor %}
{%- endmacro %}


{# A model's estimates. #}
{% macro estimates_of(name) -%}
    select * from {{ ref('fit_' ~ name) }}
    where kind = 'estimate'
{%- endmacro %}


{# In a query grouped over estimates: one statistic of one quantity. #}
{% macro statistic_of(quantity, statistic) -%}
    any_value({{ statistic }}) filter (where quantity = '{{ quantity }}')
{%- endmacro %}


{# True where the data has neither narrowed a parameter's prior nor moved it. #}
{% macro is_mostly_assumed() -%}
    (sd > 0.8 * prior_sd and abs(mean - prior_mean) < prior_sd)
{%- endmacro %}
