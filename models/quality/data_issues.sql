{{ config(post_hook="{{ log_issue_counts() }}") }}

with kicks as (
    select * from {{ distinct_kicks(ref('kicks')) }}
),

shootouts as (
    select * from {{ ref('shootouts') }}
),

shootout_starts as (
    select
        arg_min(kick_id, shootout_kick_number) as kick_id,
        incomplete_reason,
        count(*) as n_kicks
    from shootouts
    group by shootout_id, incomplete_reason
),

shootout_faults as (
    select
        starts.*,
        kicks.source,
        kicks.source_file,
        kicks.source_row,
        count(starts.incomplete_reason) over same_source as n_faulty,
        -- A list of some takers' careers has only their part of each shootout.
        n_faulty > greatest(10, 0.5 * count(*) over same_source) as is_the_rule
    from shootout_starts as starts
    inner join kicks on starts.kick_id = kicks.kick_id
    window same_source as (partition by kicks.source)
    qualify starts.incomplete_reason is not null
),

shootout_issues as (
    select
        source,
        source_file,
        source_row,
        if(
            incomplete_reason in ('undecided', 'unknown_outcome'),
            'partial_shootout',
            'impossible_shootout'
        ) as issue,
        format(
            'The shootout that starts here has {} kick(s), and {}.',
            n_kicks,
            case incomplete_reason
                when 'undecided' then 'stops before either side has won'
                when 'unknown_outcome' then 'one has no outcome'
                when 'out_of_turn' then 'a side kicks out of turn: rows are missing or out of order'
                when 'kicks_after_the_end' then 'goes on after a side has won'
                when 'repeated_taker' then 'a player kicks again before his team-mates have'
                when 'more_than_two_teams' then 'more than two teams take them'
            end
        ) as detail
    from shootout_faults
    where not is_the_rule
    union all
    select
        source,
        min(source_file) as source_file,
        arg_min(source_row, (source_file, source_row)) as source_row,
        'partial_shootout' as issue,
        format('{} shootouts, the first here, are only partly listed.', count(*)) as detail
    from shootout_faults
    where is_the_rule
    group by source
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

excluded_groups as (
    select
        source,
        excluded_reason,
        -- Misses go unrecorded season by season, but a sheet is picked as a whole.
        if(
            excluded_reason = 'unrecorded_misses',
            ' of ' || concat_ws(' ', competition, season, kick_type),
            ''
        ) as part,
        min((source_file, source_row)) as first_record,
        count(*) as n_kicks,
        count(*) filter (where is_goal) as n_goals
    from kicks
    where excluded_reason in ('unrecorded_misses', 'picked_for_saves')
    group by all
),

reasons as (
    {{ exclusion_reasons() }}
),

exclusions as (
    select
        excluded.source,
        excluded.first_record[1] as source_file,
        excluded.first_record[2] as source_row,
        excluded.excluded_reason as issue,
        format(
            'Excluded, as {}: {}{}, the first here, with {}. {}',
            reasons.why,
            {{ number_of('excluded.n_kicks', 'kick') }},
            excluded.part,
            {{ number_of('excluded.n_goals', 'goal') }},
            {{ how_to_admit('excluded.excluded_reason', 'sheets.mapping_file') }}
        ) as detail
    from excluded_groups as excluded
    inner join reasons on excluded.excluded_reason = reasons.excluded_reason
    left join {{ ref('stg_sheets__sheets') }} as sheets on excluded.source = sheets.source
),

issues as (
    select * from {{ ref('stg_sheets__issues') }}
    union all by name
    select * from {{ ref('stg_feed_issues') }}
    union all by name
    select * from {{ ref('stg_doubted_dates') }}
    union all by name
    select * from {{ ref('int_doubtful_records') }}
    union all by name
    select * from shootout_issues
    union all by name
    select * from exclusions
)

select
    source,
    source_file,
    source_row::integer as source_row,
    issue,
    detail
from issues
order by all
