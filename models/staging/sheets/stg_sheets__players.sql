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
),

keyed as (
    {{ with_player_keys('players') }}
)

select
    source_row,
    player,
    name_key,
    team_key,
    name,
    foot,
    position,
    nationality,
    birth_year,
    team,
    shirt,
    population
from keyed
{{ stop_on_faults('faults') }}
