select
    null::varchar as source,
    null::varchar as source_file,
    null::varchar as issue,
    null::varchar as detail
where false
{% for feed in feeds() if feed in ('whoscored', 'opta') %}
    union all by name
    select
        '{{ feed }}' as source,
        *
    from {{ ref('stg_' ~ feed ~ '__issues') }}
{% endfor %}
