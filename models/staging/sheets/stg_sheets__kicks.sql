with records as (
    select * from {{ ref('sheet_records') }}
),

failure as (
    select string_agg(error, chr(10) || chr(10) order by source) as message
    from records
),

written as (
    select * from {{ ref('base_sheets__kicks') }}
),

unmarked_shootouts as (
    select * from {{ ref('stg_sheets__unmarked_shootouts') }}
    where is_shootout
),

typed as (
    select written.* replace (if(unmarked.is_shootout, 'shootout', written.kick_type) as kick_type)
    from written
    left join unmarked_shootouts as unmarked
        on written.source_file = unmarked.source_file and written.source_row = unmarked.source_row
),

kicks as (
    select
        source,
        source_file,
        source_row,
        source_match_id,
        case
            when source_match_id is null then 1
            else row_number() over (partition by source, source_match_id order by sheet_order)
        end::integer as kick_number,
        date as match_date,
        competition,
        season,
        season_year,
        population,
        kick_type,
        team,
        opponent,
        home_or_away,
        taker_id as source_taker_id,
        keeper_id as source_keeper_id,
        taker as taker_name,
        keeper as keeper_name,
        position as taker_position,
        nationality as taker_nationality,
        outcome,
        foot,
        x_m,
        z_m,
        shot_zone,
        dive_zone,
        if(kick_type = 'shootout', null, minute) as minute,
        if(kick_type = 'shootout', null, score_difference) as score_difference,
        shot_height,
        run_up,
        taker_waits,
        keeper_went_early,
        keeper_guessed_right,
        video_url,
        note
    from typed
)

select * from kicks
union all by name
select error(message)::varchar as source
from failure
where message is not null
