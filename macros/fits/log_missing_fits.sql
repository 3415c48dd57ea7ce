{% macro log_missing_fits() %}
    {% set missing %}
        select string_agg(model, ', ' order by model) || ' (' || population || '): skipped. ' || reason
        from {{ this }}
        where status = 'skipped'
        group by population, reason
        order by all
    {% endset %}
    {{ log_rows(missing) }}
    {% set failed %}
        select 'FAILED: ' || reason || ' Its tables are empty, and the rest is published.'
        from {{ this }}
        where status = 'failed'
        order by all
    {% endset %}
    {{ log_rows(failed) }}
{% endmacro %}
