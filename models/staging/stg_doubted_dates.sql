with doubted as (
    select
        source,
        source as source_file,
        source_row,
        date as day,
        season,
        is_future
    from {{ ref('base_sheets__doubted_dates') }}
    union all by name
    select
        source,
        future_date.file as source_file,
        source_match_id,
        future_date.day,
        true as is_future
    from {{ from_feeds('matches') }}
    where future_date is not null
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
