select
    mentions.* exclude (mentions.kicks),
    found.* exclude (found.mention),
    records.player_id
from {{ ref('int_player_mentions') }} as mentions
inner join {{ identified('mentions') }} as found on mentions.mention = found.mention
inner join {{ ref('int_record_players') }} as records on found.record_id = records.record_id
