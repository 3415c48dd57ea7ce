{#
    The gate. It runs once data_checks is committed, so the failed rows can be read in the build
    database, and as part of that model, so `dbt run` cannot pass it by skipping tests.
#}
{% macro stop_on_critical_failures() %}
    {% do log_rows(
        "select format('Doubtful data in {}: {}', scope, detail) from " ~ this
        ~ " where not success and not is_critical"
    ) %}
    select
        error(
            'The data failed its checks.'
            || string_agg(
                format(e'\n{} ({}): {}', scope, "check", detail), '' order by scope, detail
            )
        )
    from {{ this }}
    where is_critical and not success
    having count(*) > 0
{% endmacro %}
