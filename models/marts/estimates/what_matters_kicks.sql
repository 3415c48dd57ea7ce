select
    kicks.population,
    kicks.competition,
    kicks.kick_type,
    fitted.kick_id is not null as is_fitted,
    count(*)::integer as n_kicks,
    count(distinct kicks.match_id) filter (where kicks.kick_type = 'shootout')::integer
        as n_shootouts
from {{ counted_kicks(ref('kicks')) }} as kicks
left join {{ ref('int_circumstances') }} as fitted on kicks.kick_id = fitted.kick_id
where kicks.kick_type != 'training'
group by all
order by all
