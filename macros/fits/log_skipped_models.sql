{% macro log_skipped_models() %}
    {% set skipped %}
        select string_agg(model, ', ' order by model) || ' (' || population || '): skipped. ' || reason
        from {{ this }}
        where status = 'skipped'
        group by population, reason
        order by all
    {% endset %}
    {{ log_rows(skipped) }}
{% endmacro %}
