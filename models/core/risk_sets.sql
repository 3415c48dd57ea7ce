with kicks as (
    select * from {{ ref('kicks') }}
),

on_pitch as (
    select * from {{ ref('int_distinct_on_pitch') }}
),

-- Whoever took the kick was on the pitch, whatever the lineup says; data_issues reports these.
unlisted_takers as (
    select
        kicks.kick_id,
        kicks.taker_id as player_id,
        kicks.source_taker_id as source_player_id,
        false as is_keeper
    from kicks
    semi join on_pitch on kicks.kick_id = on_pitch.kick_id
    anti join on_pitch as listed
        on kicks.kick_id = listed.kick_id and kicks.taker_id = listed.player_id
    where kicks.taker_id is not null
),

members as (
    select
        kick_id,
        player_id,
        source_player_id,
        is_keeper
    from on_pitch
    union all by name
    select * from unlisted_takers
)

select
    members.kick_id,
    members.player_id,
    members.source_player_id,
    coalesce(members.player_id = kicks.taker_id, false) as is_taker,
    members.is_keeper
from members
inner join kicks on members.kick_id = kicks.kick_id
order by members.kick_id, members.player_id
