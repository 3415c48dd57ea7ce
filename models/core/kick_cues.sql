with written as (
    select
        kick_id,
        'run_up' as cue,
        run_up as cue_value,
        0 as node
    from {{ ref('kicks') }}
    where run_up is not null
    union all
    select
        records.kick_id,
        cues.cue,
        cues.cue_value,
        records.node
    from {{ ref('stg_sheets__cues') }} as cues
    inner join {{ ref('int_kick_records') }} as records
        on cues.source_file = records.source_file and cues.source_row = records.source_row
),

-- As in `kicks`, each comes from the best source that has it.
chosen as (
    select
        kick_id,
        cue,
        lower(arg_min(cue_value, node)) as spelling
    from written
    group by kick_id, cue
),

spellings as (
    select
        cue,
        spelling,
        first(spelling) over (
            partition by cue, replace(spelling, ' ', '') order by count(*) desc, spelling asc
        ) as commonest
    from chosen
    group by cue, spelling
)

select
    chosen.kick_id,
    chosen.cue,
    spellings.commonest as cue_value
from chosen
inner join spellings on chosen.cue = spellings.cue and chosen.spelling = spellings.spelling
order by all
