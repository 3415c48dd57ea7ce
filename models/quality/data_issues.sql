{{ config(post_hook="{{ log_issue_counts() }}") }}

with kicks as (
    select * from {{ ref('kicks') }}
),

shootouts as (
    select * from {{ ref('shootouts') }}
),

shootout_faults as (
    select
        arg_min(kick_id, shootout_kick_number) as kick_id,
        incomplete_reason,
        count(*) as n_kicks
    from shootouts
    where not is_complete
    group by shootout_id, incomplete_reason
),

shootout_issues as (
    select
        kicks.source,
        kicks.source_file,
        kicks.source_row,
        if(
            faults.incomplete_reason in ('undecided', 'unknown_outcome'),
            'partial_shootout',
            'impossible_shootout'
        ) as issue,
        format(
            'The shootout that starts here has {} kick(s), and {}.',
            faults.n_kicks,
            case faults.incomplete_reason
                when 'undecided' then 'stops before either side has won'
                when 'unknown_outcome' then 'one has no outcome'
                when 'out_of_turn' then 'a side kicks out of turn: rows are missing or out of order'
                when 'kicks_after_the_end' then 'goes on after a side has won'
                when 'repeated_taker' then 'a player kicks again before his team-mates have'
                when 'more_than_two_teams' then 'more than two teams take them'
            end
        ) as detail
    from shootout_faults as faults
    inner join kicks on faults.kick_id = kicks.kick_id
    union all
    select
        source,
        source_file,
        min(source_row) as source_row,
        'shootout_without_match' as issue,
        format(
            '{} shootout kick(s), the first here, name no match and so are not in shootouts.',
            count(*)
        ) as detail
    from kicks
    where kick_type = 'shootout' and match_id is null
    group by source, source_file
),

exclusions as (
    select
        source,
        min((source_file, source_row)) as first_record,
        'unrecorded_misses' as issue,
        format(
            '{} kick(s) of {} are excluded, the first here. Their season, their competition or '
            || 'the kicks without a keeper have too few misses to be complete.',
            count(*),
            concat_ws(' ', competition, season, kick_type)
        ) as detail
    from kicks
    where excluded_reason = 'unrecorded_misses'
    group by source, competition, season, kick_type
),

issues as (
    select * from {{ ref('stg_sheets__issues') }}
    union all by name
    select * from {{ ref('stg_whoscored__issues') }}
    union all by name
    select * from {{ ref('int_doubtful_records') }}
    union all by name
    select * from shootout_issues
    union all by name
    select
        * exclude (first_record),
        first_record[1] as source_file,
        first_record[2] as source_row
    from exclusions
)

select
    source,
    source_file,
    source_row::integer as source_row,
    issue,
    detail
from issues
order by all
