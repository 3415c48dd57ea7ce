with kicks as (
    select
        *,
        if(contains(season, '/'), season, coalesce(match_date::varchar, season)) as period,
        count(distinct asked_on) over (partition by population) > 1 as has_time_order
    from {{ kicks_in_time(ref('kicks')) }}
    where {{ setting('backtest') }} and outcome is not null
),

-- Habits can be tested with no time order: a taker's turns, in the order of the rows, stand in.
turns as (
    select
        *,
        dense_rank() over (
            partition by taker_id order by first_row_of_match
        )::integer as turn
    from (
        select
            *,
            min((source_file, source_row)) over (partition by coalesce(match_id, kick_id))
                as first_row_of_match
        from kicks
        where not has_time_order
    ) as undated
),

timed as (
    select * from kicks
    where has_time_order and asked_on is not null
    union all
    select
        * exclude (turn, first_row_of_match) replace (
            date '2000-01-01' + turn as asked_on,
            date '2000-01-02' + turn as known_on,
            'each taker''s kick ' || turn as period
        )
    from turns
),

lineups as (
    select distinct kick_id from {{ ref('risk_sets') }}
),

leans as (
    {{ known_before(
        'timed', {'lean': ("case foot when 'right' then 1 when 'left' then -1 end", 'taker_id')}
    ) }}
)

select
    leans.population,
    leans.kick_id,
    leans.source,
    leans.competition,
    leans.kick_type,
    leans.taker_id,
    leans.asked_on,
    leans.known_on,
    leans.season_year,
    leans.period,
    -- A foot that is not on record never comes from the taker's later penalties.
    case
        when leans.foot is not null then leans.foot
        when players.foot_source != 'penalties' then players.foot
        when leans.lean > 0 then 'right'
        when leans.lean < 0 then 'left'
        else players.foot_apart_from_penalties
    end as likely_foot,
    list_filter(
        [
            'goal',
            if(leans.is_wrong_way is null, null, 'wrong_way'),
            if(leans.shot_zone is null or likely_foot is null, null, 'placement'),
            if(leans.shot_height is null, null, 'height'),
            if(lineups.kick_id is null, null, 'taker_choice')
        ],
        lambda task: leans.has_time_order or task in {{ habit_tasks() }}  -- noqa: RF02
    ) as tasks
from leans
left join {{ ref('players') }} as players on leans.taker_id = players.player_id
left join lineups on leans.kick_id = lineups.kick_id
