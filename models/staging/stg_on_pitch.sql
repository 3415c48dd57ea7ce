select
    kicks.source,
    kicks.source_file,
    kicks.source_row::integer as source_row,
    spells.source_player_id,
    appearances.player_name,
    appearances.player_full_name,
    (appearances.position = 'goalkeeper') is true as is_keeper
from {{ ref('stg_feed_kicks') }} as kicks
inner join {{ ref('stg_feed_spells') }} as spells
    on kicks.match_key = spells.match_key and kicks.source_team_id = spells.source_team_id
left join {{ ref('stg_appearances') }} as appearances
    on
        kicks.source = appearances.source
        and kicks.source_match_id = appearances.source_match_id
        and spells.source_player_id = appearances.source_player_id
where kicks.moment > spells.from_moment and kicks.moment <= spells.to_moment
{% for source in kick_lists() %}
    union all by name
    select * from {{ ref('stg_' ~ source ~ '__on_pitch') }}
{% endfor %}
