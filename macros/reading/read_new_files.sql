{#
    For a `per_file` model: the files it has yet to read, as (filename, document).

    `document_type` is the part of the JSON to keep; naming it is several times faster than
    detection. A row is a whole file, or with format 'array' an element of a file too big for that.
#}
{% macro read_new_files(feed, document_type, format='unstructured') -%}
    -- depends on {{ ref('stg_data_files') }} and {{ source('spotkick_data', feed) }}
    -- With no files, read_json gives other columns.
    select filename, document from (
        select null::varchar as filename, null::{{ document_type }} as document where false
        union all by name
        select * from read_json(
            coalesce(getvariable('new_files'), []::varchar []),
            columns = { 'document': '{{ document_type }}' },
            format = '{{ format }}',
            records = false,
            filename = true,
            hive_partitioning = false,
            allow_empty = true
        )
    )
{%- endmacro %}
