{# The post-hook of data_issues. #}
{% macro log_issue_counts() %}
    {% set notice %}
        select 'See data_issues for: ' || string_agg(n || ' ' || issue, ', ' order by issue) || '.'
        from (select issue, count(*) as n from {{ this }} group by issue)
        having count(*) > 0
    {% endset %}
    {% do log_rows(notice) %}
{% endmacro %}
