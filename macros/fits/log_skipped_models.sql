{% macro log_skipped_models() %}
    {% set skipped %}
        select model || ' (' || population || '): skipped. ' || reason
        from {{ this }}
        where status = 'skipped'
    {% endset %}
    {{ log_rows(skipped) }}
{% endmacro %}
