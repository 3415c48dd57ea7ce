-- Two sides that meet in a league or abroad are of one standard.
with sides as (
    select
        kicks.population,
        kicks.kick_id,
        coalesce(kicks.asked_on, 'infinity') as asked_on,
        unnest([kicks.team, kicks.opponent]) as team,
        unnest([1, -1]) as sign
    from {{ kicks_in_time(ref('kicks')) }} as kicks
    inner join {{ ref('int_competition_kinds') }} as kinds
        on kicks.competition is not distinct from kinds.competition
    where kinds.kind in ('cup', 'other') and kicks.team is not null and kicks.opponent is not null
)

select
    sides.kick_id,
    sum(sides.sign)::integer as standard_gap
from sides
semi join {{ ref('int_top_flight_spells') }} as spells
    on
        sides.population = spells.population
        and sides.team = spells.team
        and sides.asked_on >= spells.starts_on
        and coalesce(sides.asked_on < spells.ends_on, true)
group by sides.kick_id
