{# The match id in a file's name. A second download of 1729450.json is "1729450 (1).json". #}
{% macro match_id_in(source_file) -%}
    regexp_replace(parse_filename({{ source_file }}, true), '^(\d+)( ?\(\d+\)| \D.*)$', '\1')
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

{# Some of StatsBomb's names have their apostrophe doubled. #}
{% macro with_single_apostrophes(name) -%}
    replace({{ name }}, '''''', '''')
{%- endmacro %}
