with faults as (
    select string_agg(error, chr(10) || chr(10) order by source) as fault
    from {{ ref('sheet_records') }}
),

typed as (
    select written.* replace (if(unmarked.is_shootout, 'shootout', written.kick_type) as kick_type)
    from {{ ref('base_sheets__kicks') }} as written
    left join {{ ref('stg_sheets__unmarked_shootouts') }} as unmarked
        on written.source_file = unmarked.source_file and written.source_row = unmarked.source_row
)

select
    * exclude (date, match, label, scope, season_as_written, minute, score_difference) rename (
        taker_id as source_taker_id,
        keeper_id as source_keeper_id,
        taker as taker_name,
        keeper as keeper_name,
        position as taker_position,
        nationality as taker_nationality
    ),
    if(kick_type = 'shootout', null, minute) as minute,
    if(kick_type = 'shootout', null, score_difference) as score_difference,
    case
        when source_match_id is null then 1
        else row_number() over (partition by source, source_match_id order by sheet_order)
    end::integer as kick_number
from typed
{{ stop_on_faults('faults') }}
