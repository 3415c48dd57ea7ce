{# The post-hook of `source_overlaps`. #}
{% macro log_unsure_overlaps() %}
    {% set most_lines = 10 %}
    {% set notices %}
        select if(
            place <= {{ most_lines }},
            format(
                '{} and {} may share {} kick(s), which count once. {}',
                source_b, source_a, n_unsure, to_settle
            ),
            format('See source_overlaps for {} more such pair(s).', n_pairs - {{ most_lines }})
        )
        from (
            select
                *,
                row_number() over (order by n_unsure desc, source_a, source_b) as place,
                count(*) over () as n_pairs
            from {{ this }}
            where n_unsure > 0
        )
        where place <= {{ most_lines + 1 }}
        order by place
    {% endset %}
    {% do log_rows(notices) %}
{% endmacro %}
