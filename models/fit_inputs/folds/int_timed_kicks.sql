with timed as (
    select * from {{ kicks_in_time(ref('kicks')) }}
    where {{ var('backtest') }} and asked_on is not null and outcome is not null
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
    leans.taker_id,
    leans.asked_on,
    leans.known_on,
    leans.season_year,
    coalesce(leans.season, leans.match_date::varchar, leans.season_year::varchar) as period,
    -- A foot that is not on record never comes from the taker's later penalties.
    case
        when leans.foot is not null then leans.foot
        when players.foot_source != 'penalties' then players.foot
        when leans.lean > 0 then 'right'
        when leans.lean < 0 then 'left'
        else players.foot_apart_from_penalties
    end as likely_foot,
    [
        'goal',
        if(leans.is_wrong_way is null, null, 'wrong_way'),
        if(leans.shot_zone is null or likely_foot is null, null, 'placement'),
        if(lineups.kick_id is null, null, 'taker_choice')
    ] as tasks
from leans
left join {{ ref('players') }} as players on leans.taker_id = players.player_id
left join lineups on leans.kick_id = lineups.kick_id
