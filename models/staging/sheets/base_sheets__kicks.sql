-- depends on {{ source('spotkick_data', 'sheets') }}
with records as (
    select
        given.* replace (
            if(doubted.date is null, given.date, null) as date,
            -- The reader names a match by its date where a sheet has only its two sides.
            if(starts_with(given.match, doubted.date || ' '), null, given.match) as match
        )
    from {{ ref('sheet_records') }} as given
    left join {{ ref('base_sheets__doubted_dates') }} as doubted
        on given.source = doubted.source and given.sheet_order = doubted.sheet_order
    where given.sheet_order is not null
),

written as (
    select
        * exclude (
            season, on_pitch, own_keeper, cues, issue, detail, error,
            mapping_file, is_complete, credit, same_as, separate_from, zone_words
        ),
        season as season_as_written,
        date as match_date,
        -- A subfolder may have a file a season.
        coalesce(nullif(regexp_extract(source, '^sheets/.+/'), ''), source) as scope
    from records
),

labelled as (
    select
        *,
        -- Two teams meet at most once a day, which names a match that the sheet does not.
        case
            when match is not null then match
            when team < opponent then date || ' ' || team || ' v ' || opponent
            else date || ' ' || opponent || ' v ' || team
        end as label
    from ({{ with_seasons('written') }})
),

-- A label such as "Final" or "Sevilla - Getafe" comes round again.
label_uses as (
    select
        source,
        label,
        -- A number on one unbroken run of rows is one match, even if a date is mistyped.
        min(date) < max(date) and not (
            regexp_full_match(label, '\d+') and max(source_row) - min(source_row) < count(*)
        ) as spans_dates,
        min(season) < max(season) as spans_seasons,
        min(competition) < max(competition) as spans_competitions
    from labelled
    group by source, label
)

select
    labelled.*,
    labelled.label || concat(
        case when uses.spans_competitions then ' ' || labelled.competition end,
        case when uses.spans_seasons then ' ' || labelled.season end,
        case when uses.spans_dates then ' ' || labelled.date end
    ) as source_match_id
from labelled
left join label_uses as uses on labelled.source = uses.source and labelled.label = uses.label
