select
    model,
    population,
    replace(quantity, '_level', '') as kick_type,
    label::integer as season_year,
    round(median, 4) as log_odds,
    round(sd, 4) as sd
from {{ ref('int_fit_results') }}
where quantity in ('in_play_level', 'shootout_level')
order by all
