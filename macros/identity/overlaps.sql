{# Whether a list from a mapping file's `overlaps` names a source, or a folder that holds it. #}
{% macro names_source(names, source) -%}
    (len(list_filter({{ names }}, lambda name:
        starts_with(lower(replace({{ source }}, '#', '/')) || '/', lower(replace(rtrim(name, '/'), '#', '/')) || '/')
    )) > 0) is true
{%- endmacro %}

{# The rows of `int_kick_pairs` that ended up counting as one kick. #}
{% macro merged_pairs() -%}
    select pairs.*, a.kick_id, b.source_file, b.source_row, a.source_file as file_a, a.source_row as row_a
    from {{ ref('int_kick_pairs') }} as pairs
    inner join {{ ref('int_kick_records') }} as a on pairs.node_a = a.node
    inner join {{ ref('int_kick_records') }} as b on pairs.node_b = b.node
    where coalesce(a.duplicate_of, a.kick_id) = coalesce(b.duplicate_of, b.kick_id)
{%- endmacro %}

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
