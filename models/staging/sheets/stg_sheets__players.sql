-- depends on {{ source('spotkick_data', 'players_csv') }}
select
    * exclude (error),
    -- A later row corrects an earlier one, and players.csv corrects a squad sheet.
    row_number() over (order by source_file = 'players.csv', source_file, source_row) as place
from ({{ with_country(ref('player_fact_records'), 'nationality') }})
{{ stop_on_faults(ref('player_fact_records'), 'error') }}
