with players as (
    select * from {{ ref('int_record_players') }}
),

records as (
    select * from {{ ref('int_player_records') }}
),

links as (
    select * from {{ ref('int_player_links') }}
)

select
    records.population,
    players.record_id as alias_id,
    players.player_id,
    records.names[1] as alias_name,
    array_to_string(records.sources, ', ') as sources,
    links.evidence
from players
inner join records on players.record_id = records.record_id
inner join links on players.link_priority = links.priority
order by players.record_id
