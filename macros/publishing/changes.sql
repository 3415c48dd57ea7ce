{# The path of the last published file, if there is one that can be compared. #}
{% macro earlier_file() %}
    {{ return(run_query('select spotkick_earlier_file()')[0][0] if execute else none) }}
{% endmacro %}


{% macro attach_earlier_file() %}
    {% set path = earlier_file() %}
    {% if path %}
        attach or replace {{ sql_text(path) }} as spotkick_earlier (read_only)
    {% endif %}
{% endmacro %}


{# What two builds are compared on. Every format version has these columns. #}
{% macro build_facts(kicks, sources, data_issues, taker_rankings, keeper_rankings, build_info) -%}
    select 'build' as topic, strftime(built_at_utc, '%Y-%m-%d %H:%M UTC') as subject
    from {{ build_info }}
    union all by name
    select 'setting' as topic, key as subject, value::varchar as detail
    from {{ build_info }}, json_each(settings)
    union all by name
    select
        'kicks' as topic,
        population,
        if(excluded_reason is null, 'kicks that count', 'kicks left out') as subject,
        count(*) as n,
        count(*) filter (where is_goal) as n_goals
    from {{ kicks }}
    group by all
    union all by name
    select 'source' as topic, source as subject, n_records as n from {{ sources }}
    union all by name
    select
        'issue' as topic,
        issue as subject,
        source,
        detail,
        count(*) as n,
        min(concat_ws(', row ', source_file, source_row)) as label
    from {{ data_issues }}
    group by issue, source, detail
    {% for role, ranking in [('taker', taker_rankings), ('keeper', keeper_rankings)] %}
        union all by name
        select
            '{{ role }}' as topic,
            population,
            player_id as subject,
            player_name as label,
            n_kicks as n,
            n_successes as n_goals,
            rank,
            prob_median,
            added_prob_median
        from {{ ranking }}
    {% endfor %}
{%- endmacro %}
