-- A keeper's zones are his dives. All are as the taker sees them.
with zones as (
    select
        unnest(['taker', 'keeper']) as role,
        unnest([taker_id, keeper_id]) as player_id,
        unnest([shot_zone, dive_zone]) as zone
    from distinct_kicks
    where population = $population and kick_type = 'training'
),

counts as (
    select
        role,
        player_id,
        [count(*) filter (zone = 'left'), count(*) filter (zone = 'centre'), count(*) filter (zone = 'right')]
            as zones
    from zones
    group by all
)

select
    squads.*,
    squads.last_date < max(squads.last_date) over (partition by team) - 60 as is_absent,
    counts.zones,
    form.verdict,
    form.change,
    form.lower as change_lower,
    form.upper as change_upper
from training_squads as squads
inner join counts using (role, player_id)
left join (from player_form where rests_on = 'training') as form using (population, role, player_id)
where population = $population
order by sum(squads.n_kicks) over (partition by team) desc, team, rank
