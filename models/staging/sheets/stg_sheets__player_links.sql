with links as (
    select * from {{ ref('player_link_records') }}
),

faults as (
    select error as fault from links
    where error is not null
),

sides as (
    select
        source_row,
        is_same,
        unnest(['a', 'b']) as side,
        unnest([player_a, player_b]) as player
    from links
),

parts as (
    select
        *,
        split_part(regexp_replace(player, '^name:(men|women):', ''), '@', 1) as name,
        nullif(split_part(player, '@', 2), '') as team
    from sides
)

select
    source_row,
    is_same,
    side,
    player,
    {{ name_key('name') }} as name_key,
    {{ team_key('team') }} as team_key
from parts
{{ stop_on_faults('faults') }}
