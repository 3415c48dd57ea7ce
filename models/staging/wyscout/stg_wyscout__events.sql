with sides as (
    select * from {{ ref('stg_wyscout__sides') }}
),

long as (
    select source_match_id from sides
    where has_extra_time
),

-- A match saved in two files counts once.
first_copies as (
    select
        *,
        source_match_id in (select long.source_match_id from long) as has_extra_time,
        position - first_position + 1 as source_row
    from (
        select
            source_file,
            first_position,
            unnest(events, max_depth := 2)
        from {{ ref('base_wyscout__events') }}
    )
    qualify dense_rank() over (
        partition by source_match_id order by length(source_file), source_file
    ) = 1
),

logged as (
    select
        *,
        seconds / 60 + case period
            when '1H' then 0
            when '2H' then 45
            when 'E1' then 90
            when 'E2' then 105
        end as minutes_elapsed,
        case
            when period = '1H' then 45
            when period = '2H' and has_extra_time then 90
            when period = 'E1' then 105
        end as next_period_starts,
        -- Minutes on the clock that lineups use, which stands still in added time before a break.
        -- The row keeps such events in order, and a shootout comes after everything.
        coalesce(least(minutes_elapsed, next_period_starts - 0.5), 1000) + source_row * 1e-9
            as moment,
        102 in tags as is_own_goal,
        -- The beaten keeper's event has the goal tag too.
        is_own_goal or (101 in tags and not is_save_attempt) as is_goal
    from first_copies
),

-- What a player is seen to do settles the order that whole minutes leave open. Crosses and
-- missed shots are left out: some are logged under a player who had long gone off.
seen as (
    select
        source_match_id,
        source_player_id,
        min(moment) as first_moment,
        max(moment) as last_moment
    from logged
    where is_penalty or is_save_attempt or is_goal
    group by all
),

-- A dismissal is a change that brings nobody on.
swaps as (
    select
        source_match_id,
        source_team_id,
        nullif(swap.playerin, '0') as player_on,
        nullif(swap.playerout, '0') as player_off,
        swap.minute
    from sides, unnest(substitutions) as unnested (swap)
    union all by name
    select
        source_match_id,
        source_team_id,
        player.playerid as player_off,
        try_cast(player.redcards as integer) as minute
    from sides, unnest(starters || bench) as unnested (player)
    where minute > 0
)

select
    'wyscout' as source,
    *
from logged
union all by name
select
    'wyscout' as source,
    swaps.*,
    -- The feed gives the minute that is running.
    greatest(swaps.minute - 1, 0) as clock_minute,
    -- A change in the minute of a kick follows it, unless it is at half-time or of a keeper.
    swaps.minute - if(swaps.minute = 46 or players.position = 'goalkeeper', 1, 0) as by_the_clock,
    greatest(least(by_the_clock, arriving.first_moment - 1e-10), leaving.last_moment + 1e-10)
        as moment
from swaps
left join {{ ref('stg_wyscout__players') }} as players
    on coalesce(swaps.player_on, swaps.player_off) = players.source_player_id
left join seen as arriving
    on
        swaps.source_match_id = arriving.source_match_id
        and swaps.player_on = arriving.source_player_id
left join seen as leaving
    on
        swaps.source_match_id = leaving.source_match_id
        and swaps.player_off = leaving.source_player_id
