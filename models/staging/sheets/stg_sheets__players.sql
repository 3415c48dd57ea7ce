-- depends on {{ source('spotkick_data', 'players_csv') }}
with records as (
    select * from {{ ref('player_fact_records') }}
),

faults as (
    select error as fault from records
    where error is not null
),

players as (
    {{ with_country('records', 'nationality') }}
)

select
    -- A later row corrects an earlier one, and players.csv corrects a squad sheet.
    row_number() over (order by source_file = 'players.csv', source_file, source_row) as place,
    source_file,
    source_row,
    player,
    name,
    foot,
    position,
    nationality,
    birth_year,
    team,
    shirt,
    population
from players
{{ stop_on_faults('faults') }}
