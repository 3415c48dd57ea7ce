with kicks as (
    select * from {{ ref('sheet_records') }}
    where sheet_order is not null and date is not null
),

-- Each label is read by itself, since dates help to read labels together.
labels as (
    select
        season,
        competition,
        spotkick_first_years(season) as first_years,
        -- Qualifying goes by the year of the finals, and begins up to three years before.
        {{ is_finals_tournament('competition') }}
        or regexp_matches({{ unaccented('competition') }}, 'qual|eliminat|clasifica') as has_finals
    from kicks
    group by season, competition
)

select
    kicks.source,
    kicks.source_row,
    kicks.sheet_order,
    kicks.date,
    kicks.season,
    {{ is_in_future('kicks.date') }} as is_future
from kicks
left join labels
    on kicks.season = labels.season and kicks.competition is not distinct from labels.competition
where is_future or not (
    -- A season may overrun by a year: one cup final of 2019/20 was played in April 2021.
    select
        bool_or(
            kicks.date between make_date(readings.year - if(labels.has_finals, 2, 0), 1, 1)
            and make_date(readings.year + 2, 6, 30)
        )
    from unnest(labels.first_years) as readings (year)
)
