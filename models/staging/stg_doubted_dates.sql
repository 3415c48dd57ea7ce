with doubted as (
    select
        source,
        source as source_file,
        source_row,
        null::varchar as source_match_id,
        date as day,
        season,
        is_future
    from {{ ref('base_sheets__doubted_dates') }}
    {% for feed in feeds() %}
        union all by name
        select
            '{{ feed }}' as source,
            future_date.file as source_file,
            source_match_id,
            future_date.day,
            true as is_future
        from {{ ref('stg_' ~ feed ~ '__matches') }}
        where future_date is not null
    {% endfor %}
)

select
    source,
    source_file,
    source_row,
    source_match_id,
    if(is_future, 'future_date', 'date_outside_season') as issue,
    format(
        'The date {}{} is {}, and is read as unknown.',
        day,
        coalesce(' of match ' || source_match_id, ''),
        if(is_future, 'in the future', 'far outside the season ' || season)
    ) as detail,
    if(is_future, {{ start_of('day') }}, null) as due_at
from doubted
