with other_words as (
    select player_id, string_agg(distinct word, ' ' order by word) as aliases
    from player_name_words
    inner join players using (player_id)
    where players.population = $population and kind != 'initials'
        and not contains(lower(strip_accents(player_name)), word)
    group by player_id
)

select
    player_id as id,
    coalesce(players.player_name, player_id) as name,
    other_words.aliases,
    foot,
    last_team as team,
    last_season as season,
    identity_doubt as in_doubt,
    is_active,
    n_taken,
    n_faced,
    experience
from page_players
inner join players using (player_id)
inner join player_counts using (player_id)
left join other_words using (player_id)
order by player
