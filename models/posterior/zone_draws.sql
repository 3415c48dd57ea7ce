select
    'placement' as model,
    population,
    label as player_id,
    foot,
    replace(quantity, 'prob_', '') as zone,
    draws
from ({{ estimates_of('placement') }})
where draws is not null
union all
select
    'dive' as model,
    population,
    label as player_id,
    foot,
    {{ side_of("replace(quantity, 'prob_', '')", 'foot') }} as zone,
    draws
from ({{ estimates_of('dive') }})
where draws is not null
