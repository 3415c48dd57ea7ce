with kicks as (
    select * from {{ ref('sheet_records') }}
    where sheet_order is not null and date is not null
),

labels as (
    select distinct
        season,
        competition
    from kicks
    where season is not null
),

-- Each label is read by itself, since dates help to read labels together.
readings as (
    select
        *,
        unnest(spotkick_first_years(season)) as first_year
    from labels
),

spans as (
    select
        season,
        competition,
        -- Qualifying goes by the year of the finals, and begins up to three years before.
        {{ is_finals_tournament('competition') }}
        or regexp_matches({{ unaccented('competition') }}, 'qual|eliminat|clasifica') as has_finals,
        make_date(first_year - if(has_finals, 2, 0), 1, 1) as first_day,
        -- A season may overrun by a year: one cup final of 2019/20 was played in April 2021.
        make_date(first_year + 2, 6, 30) as last_day
    from readings
),

days as (
    select distinct
        season,
        competition,
        date
    from kicks
),

doubted as (
    select
        days.*,
        {{ is_in_future('days.date') }} as is_future
    from days
    left join spans
        on days.season = spans.season and days.competition is not distinct from spans.competition
    group by days.season, days.competition, days.date
    having is_future or not bool_or(days.date between spans.first_day and spans.last_day)
)

select
    kicks.source,
    kicks.source_row,
    kicks.sheet_order,
    kicks.date,
    kicks.season,
    doubted.is_future
from kicks
inner join doubted
    on
        kicks.date = doubted.date
        and kicks.season is not distinct from doubted.season
        and kicks.competition is not distinct from doubted.competition
