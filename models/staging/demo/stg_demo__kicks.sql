with demo_kicks as (
    select * from {{ ref('demo_kicks') }}
    where {{ is_demo_build(ref('stg_data_files')) }}
)

select
    'demo' as source,
    'demo_kicks.csv' as source_file,
    kick as source_row,
    match as source_match_id,
    row_number() over (partition by match order by kick) as kick_number,
    date as match_date,
    competition,
    season,
    left(season, 4)::integer as season_year,
    population,
    kick_type,
    team,
    opponent,
    home_or_away,
    taker_id as source_taker_id,
    keeper_id as source_keeper_id,
    taker as taker_name,
    keeper as keeper_name,
    outcome,
    foot,
    x_m,
    z_m,
    dive_zone,
    minute,
    goals_for,
    goals_against,
    on_pitch,
    own_keeper
from demo_kicks
