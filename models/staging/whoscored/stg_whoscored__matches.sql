with files as (
    select * from {{ ref('base_whoscored__matches') }}
    where has_data
),

named_by_path as (
    select
        *,
        {{ match_id_in('source_file') }} as source_match_id,
        regexp_extract(
            split_part(source_file, '/', 2),
            '^(.+?)(?:_(\d{4})([-_]\d{2,4})?)?$',
            ['competition', 'code', 'second_year']
        ) as folder
    from files
),

season_codes as (
    select
        *,
        try_cast(left(folder.code, 2) as integer) as first_pair,
        -- "2324" is 2023/24 and "2018" a year. "2021" is a year if it starts in 2021 and runs into
        -- that summer, after the 2020/21 seasons had ended.
        folder.second_year = ''
        and (first_pair + 1) % 100 = try_cast(right(folder.code, 2) as integer)
        and not (
            folder.code = '2021'
            and min(match_date) over same_folder >= date '2021-01-01'
            and max(match_date) over same_folder > date '2021-06-10'
        ) as is_two_short_years
    from named_by_path
    window same_folder as (partition by folder)
),

seasons as (
    select
        *,
        if(
            is_two_short_years,
            first_pair + if(first_pair < 90, 2000, 1900),
            try_cast(folder.code as integer)
        ) as season_year
    from season_codes
),

faults as (
    select
        format(
            '{} and {} are named as one match but hold different ones. Name each by its own id.',
            min(source_file),
            max(source_file)
        ) as fault
    from named_by_path
    group by source_match_id
    having min(match_date) != max(match_date) or min(home.teamid) != max(home.teamid)
)

select
    source_file,
    source_match_id,
    match_date,
    folder.competition,
    {{ season_label('season_year', "is_two_short_years or folder.second_year != ''") }} as season,
    season_year,
    home,
    away,
    events
from seasons
{{ keep_fullest_copy() }}
{{ stop_on_faults('faults') }}
