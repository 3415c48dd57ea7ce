-- What a source's own row says against itself. The row is kept as it is.
with records as (
    select * from {{ ref('stg_kicks') }}
),

lineups as (
    select
        source_file,
        source_row,
        count(*) as n_players
    from {{ ref('stg_on_pitch') }}
    group by all
),

without_names as (
    select source_file from {{ ref('stg_feed_issues') }}
    where issue = 'match_without_names'
),

misdated as (
    select concat(source, ':', source_match_id) as match_key from {{ ref('stg_doubted_dates') }}
),

absent_takers as (
    select
        kicks.source,
        kicks.source_file,
        kicks.source_row,
        'taker_not_on_pitch' as issue,
        format(
            'The taker, {}, is not on the pitch by the lineup, and was added to the risk set.',
            kicks.taker_name
        ) as detail
    from {{ ref('kicks') }} as kicks
    inner join {{ ref('risk_sets') }} as risk_sets on kicks.kick_id = risk_sets.kick_id
    where not risk_sets.is_listed
),

own_keepers as (
    select
        source,
        source_file,
        source_row,
        'taker_is_keeper' as issue,
        'The taker and the keeper are the same player.' as detail
    from {{ ref('kicks') }}
    where taker_id = keeper_id
),

{% set doubts = [
    (
        'lineup_size',
        'n_players not between 7 and 11',
        "format('The lineup has {} players on the pitch; a side has 7 to 11.', n_players)",
    ),
    (
        'on_target_outside_frame',
        "outcome in ('goal', 'saved') and " ~ is_outside_frame('x_m', 'z_m'),
        "concat('The outcome is ', outcome, ' but x_m ', x_m, ', z_m ', z_m, ' is off target.')",
    ),
    (
        'match_not_listed',
        "provider != 'sheets' and match_date is null"
        ~ " and concat(source, ':', source_match_id) not in (select match_key from misdated)",
        "'The feed has no date for this match: its list of matches may be missing.'",
    ),
    (
        'player_not_listed',
        "provider != 'sheets' and (taker_name is null or keeper_name is null)"
        ~ ' and (source_taker_id || source_keeper_id is null'
        ~ ' or source_file not in (select source_file from without_names))',
        "'The feed does not name the taker or the keeper of this kick.'",
    ),
] %}

with_lineups as (
    select
        records.*,
        lineups.n_players
    from records
    left join lineups
        on records.source_file = lineups.source_file and records.source_row = lineups.source_row
)

select * from absent_takers
union all by name
select * from own_keepers
union all by name
select * from {{ ref('int_merge_issues') }}
union all by name
select * from {{ ref('int_overruled_labels') }}
{% for issue, condition, detail in doubts %}
    union all by name
    select
        source,
        source_file,
        source_row,
        '{{ issue }}' as issue,
        {{ detail }} as detail
    from with_lineups
    where {{ condition }}
{% endfor %}
