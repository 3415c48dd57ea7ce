with sides as (
    select * from {{ ref('stg_wyscout__sides') }}
),

players as (
    select * from {{ ref('stg_wyscout__players') }}
),

-- What a player is seen to do settles the order that whole minutes leave open. Crosses and
-- missed shots are left out: some are logged under a player who had long gone off.
seen as (
    select
        source_match_id,
        source_player_id,
        min(moment) as first_moment,
        max(moment) as last_moment
    from {{ ref('stg_wyscout__events') }}
    where is_penalty or is_save_attempt or list_has_any(tags, [101, 102])
    group by all
),

listed as (
    select
        source_match_id,
        source_team_id,
        unnest(starters || bench) as player,
        generate_subscripts(starters || bench, 1) <= len(starters) as is_starter
    from sides
),

substitutions as (
    select
        source_match_id,
        source_team_id,
        unnest(substitutions, recursive := true)
    from sides
),

-- A dismissal is a change that brings nobody on.
swaps as (
    select
        source_match_id,
        source_team_id,
        nullif(playerin, '0') as player_on,
        nullif(playerout, '0') as player_off,
        minute
    from substitutions
    union all
    select
        source_match_id,
        source_team_id,
        null as player_on,
        player.playerid as player_off,
        try_cast(player.redcards as integer) as minute
    from listed
    where minute > 0
),

timed_swaps as (
    select
        swaps.*,
        -- A change in the minute of a kick follows it, unless it is at half-time or of a keeper.
        swaps.minute - if(swaps.minute = 46 or players.position = 'goalkeeper', 1, 0)
            as by_the_clock,
        greatest(
            least(by_the_clock, arriving.first_moment - 1e-10), leaving.last_moment + 1e-10
        ) as moment
    from swaps
    left join players on coalesce(swaps.player_on, swaps.player_off) = players.source_player_id
    left join seen as arriving
        on
            swaps.source_match_id = arriving.source_match_id
            and swaps.player_on = arriving.source_player_id
    left join seen as leaving
        on
            swaps.source_match_id = leaving.source_match_id
            and swaps.player_off = leaving.source_player_id
)

select
    source_match_id,
    source_team_id,
    player.playerid as source_player_id,
    -1::double as moment,
    0 as minute,
    true as is_on
from listed
where is_starter
union all
select
    source_match_id,
    source_team_id,
    unnest([player_on, player_off]) as source_player_id,
    moment,
    -- The feed gives the minute that is running.
    greatest(minute - 1, 0) as minute,
    unnest([true, false]) as is_on
from timed_swaps
