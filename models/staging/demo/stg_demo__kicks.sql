select
    * rename (
        kick as source_row,
        match as source_match_id,
        date as match_date,
        taker_id as source_taker_id,
        keeper_id as source_keeper_id,
        taker as taker_name,
        keeper as keeper_name
    ),
    'demo' as source,
    'demo_kicks.csv' as source_file,
    row_number() over (partition by match order by kick) as kick_number,
    left(season, 4)::integer as season_year,
    goals_for - goals_against as score_difference
from {{ ref('demo_kicks') }}
where {{ is_demo_build(ref('stg_data_files')) }}
