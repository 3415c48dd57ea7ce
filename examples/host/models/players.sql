-- Private, though spotkick has a model of the same name. These players are the simulated demo's.
select
    player_name,
    weekly_wage,
    '{{ var("seed") }}' as cup_seed
from {{ ref('contracts') }}
