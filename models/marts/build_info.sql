{% set settings = {} %}
{% for name in all_settings() %}
    {% do settings.update({name: setting(name)}) %}
{% endfor %}

select
    spotkick_version() as spotkick_version,
    3 as format_version,
    date_trunc('second', timezone('UTC', now())) as built_at_utc,
    '{{ dbt_version }}' as dbt_version,
    ltrim(version(), 'v') as duckdb_version,
    {{ sql_text(tojson(settings)) }} as settings
