{# Every fit's post-hook. Raised from SQL, the message comes with no traceback. #}
{% macro stop_unless_converged() -%}
    select error(
        '{{ this.name | replace("fit_", "") }} (' || population || if(fold = 'all', '', ', backtest')
        || ') did not converge in ' || attempts || ' tries: ' || error || '. Raise the setting draws'
        || '{{ ", or use priors: informed" if var("priors") == "vague" }}.'
    )
    from {{ this }}
    where error is not null
{%- endmacro %}
