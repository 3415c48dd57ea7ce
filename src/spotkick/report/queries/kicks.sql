-- Kicks for the players' cards, latest first. When there is no room for all, every player gets
-- his latest before anyone gets a second.
with dated as (
    select
        kicks.*,
        takers.player as taker,
        keepers.player as keeper,
        row_number() over (
            order by season_year desc, match_date desc, match_id desc, kick_number desc, kick_id
        ) as age
    from distinct_kicks as kicks
    left join page_players as takers on kicks.taker_id = takers.player_id
    left join page_players as keepers on kicks.keeper_id = keepers.player_id
    where kicks.population = $population
),

kept as (
    select *
    from dated
    order by
        least(
            if(taker is null, null, row_number() over (partition by taker order by age)),
            if(keeper is null, null, row_number() over (partition by keeper order by age))
        ) nulls last,
        age
    limit $room
)

select
    taker,
    keeper,
    if(taker is null, taker_name, null) as taker_name,
    if(keeper is null, keeper_name, null) as keeper_name,
    coalesce(match_date::varchar, season) as date,
    competition,
    kick_type,
    outcome,
    shot_zone,
    dive_zone,
    round(goal_line_x_m, 2) as x,
    round(goal_line_z_m, 2) as z,
    excluded_reason is not null as is_excluded
from kept
order by age
