with appearances as (
    select unnest([taker_id, keeper_id]) as player_id
    from distinct_kicks
    where population = $population
),

totals as (
    select player_id, count(*) as n_involved from appearances group by all
),

aliases as (
    select player_id, string_agg(alias_name, ' ' order by alias_name) as aliases
    from player_aliases
    group by all
)

select
    player_id as id,
    coalesce(player_name, player_id) as name,
    aliases.aliases,
    foot,
    last_team as team,
    last_season as season,
    identity_doubt as in_doubt,
    coalesce(totals.n_involved, 0) as n_involved
from page_players
inner join players using (player_id)
left join totals using (player_id)
left join aliases using (player_id)
order by player
