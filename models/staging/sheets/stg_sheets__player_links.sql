-- depends on {{ source('spotkick_data', 'player_links_csv') }}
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

keyed as (
    {{ with_player_keys('sides') }}
)

select
    source_row,
    is_same,
    side,
    player,
    name_key,
    team_key
from keyed
{{ stop_on_faults('faults') }}
