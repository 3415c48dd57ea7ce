{# Every model, with the data it cannot do without. `finished_fits` names its inputs. #}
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
        'training': 'training kicks',
    }) }}
{% endmacro %}


{# The on-run-start hook: workers compile while dbt reads the data. Few have training kicks. #}
{% macro compile_ahead() %}
    {% if execute and flags.WHICH in ('build', 'run') and not flags.EMPTY
        and 'model.spotkick.finished_fits' in selected_resources %}
        select spotkick_compile_ahead(
            {{ fitted_models() | reject('eq', 'training') | list }},
            {{ sql_text(setting('priors')) }},
            {{ setting('kick_type_term') }}
        )
    {% endif %}
{% endmacro %}


{# The files that `tables` such as finished_fits list, as one query. There may be none. #}
{% macro read_results(tables) -%}
    {%- set files = [] %}
    {%- for finished in tables if execute %}
        {%- set listed = 'select ' ~ as_pattern('result_file') ~ ' from ' ~ finished.render() %}
        {%- do files.extend(run_query(listed).columns[0].values()) %}
    {%- endfor %}
    {%- if files %}
        select * from read_parquet(
            [{% for file in files %}{{ sql_text(file) }}, {% endfor %}], hive_partitioning = false
        )
    {%- else %}
        select * exclude (result_file) from {{ tables[0] }}
    {%- endif %}
{%- endmacro %}


{# The rows that all fits have of one kind. #}
{% macro rows_of_all_fits(kind) -%}
    select * from {{ ref('int_fit_results') }}
    where kind = '{{ kind }}'
{%- endmacro %}


{# All the rows of one model's fits that converged, as a relation. #}
{% macro results_of(name) -%}
    (
        select * exclude (model) from {{ ref('int_fit_results') }}
        where model = '{{ name }}' and error is null
    )
{%- endmacro %}


{# A model's estimates. #}
{% macro estimates_of(name) -%}
    select * from {{ results_of(name) }}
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
