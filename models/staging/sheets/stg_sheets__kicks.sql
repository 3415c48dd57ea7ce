with records as (
    select * from {{ ref('sheet_records') }}
),

failure as (
    select string_agg(error, chr(10) || chr(10) order by source) as message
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
    from records
    where position is not null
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
),

matched as (
    select
        labelled.*,
        labelled.label || concat(
            case when uses.spans_competitions then ' ' || labelled.competition end,
            case when uses.spans_seasons then ' ' || labelled.season end,
            case when uses.spans_dates then ' ' || labelled.date end
        ) as source_match_id
    from labelled
    left join label_uses as uses on labelled.source = uses.source and labelled.label = uses.label
),

kicks as (
    select
        source,
        source as source_file,
        source_row,
        source_match_id,
        case
            when source_match_id is null then 1
            else row_number() over (partition by source, source_match_id order by position)
        end::integer as kick_number,
        date as match_date,
        competition,
        season,
        season_year,
        population,
        kick_type,
        team,
        opponent,
        taker_id as source_taker_id,
        keeper_id as source_keeper_id,
        taker as taker_name,
        keeper as keeper_name,
        outcome,
        foot,
        x_m,
        z_m,
        shot_zone,
        dive_zone,
        minute,
        shot_height,
        run_up,
        taker_waits,
        keeper_went_early,
        keeper_guessed_right,
        video_url,
        note
    from matched
)

select * from kicks
union all by name
select error(message)::varchar as source
from failure
where message is not null
