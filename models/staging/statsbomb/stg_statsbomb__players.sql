with mentions as (
    select
        player.player_id as source_player_id,
        nullif(trim(player.player_nickname), '') as nickname,
        player.country.name as nationality
    from {{ ref('base_statsbomb__lineups') }},
        unnest(document) as sides (side),
        unnest(side.lineup) as players (player)
    union all by name
    select
        source_player_id,
        player_name
    from {{ ref('stg_statsbomb__events') }}
)

select
    'statsbomb' as source,
    source_player_id,
    {{ with_single_apostrophes('max(nickname)') }} as nickname,
    {{ with_single_apostrophes('coalesce(max(mentions.nickname), max(player_name))') }}
        as player_name,
    nullif(max(nationality), 'International') as nationality
from mentions
group by all
