-- depends on {{ source('spotkick_data', 'player_links_csv') }}
with links as (
    select * from {{ ref('player_link_records') }}
),

faults as (
    select error as fault from links
    where error is not null
)

select
    source_row,
    player_a,
    player_b,
    is_same
from links
{{ stop_on_faults('faults') }}
