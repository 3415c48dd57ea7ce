{# The match id in a file's name. A second download of 1729450.json is "1729450 (1).json". #}
{% macro match_id_in(source_file) -%}
    regexp_replace(parse_filename({{ source_file }}, true), '^(\d+)( ?\(\d+\)| \D.*)$', '\1')
{%- endmacro %}

{# A match saved twice counts once. A copy with fewer events was saved during play. #}
{% macro keep_fullest_copy(then_by=none) -%}
    qualify row_number() over (
        partition by source_match_id
        order by n_events desc, {{ then_by ~ ',' if then_by }} length(source_file) asc, source_file asc
    ) = 1
{%- endmacro %}

{% macro unknown_outcome(events, label) -%}
    error(format(
        '{}, event {}: unknown outcome "{}" on a penalty.',
        {{ events }}.source_file, {{ events }}.source_row, coalesce({{ label }}::varchar, '')
    ))
{%- endmacro %}

{# Text that holds literal \uXXXX escapes, decoded and with its spaces tidied. #}
{% macro unescaped(text) -%}
    nullif(trim(regexp_replace(
        replace(to_json({{ text }})::varchar, '\\u', '\u') ->> '$', '\s+', ' ', 'g'
    )), '')
{%- endmacro %}
