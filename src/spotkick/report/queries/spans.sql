-- The seasons of each competition, in all and for each team, whichever kicks the page has room for.
with seasons as (
    select
        competition,
        side.role,
        side.team,
        season,
        max(match_date)::varchar as last_date
    from distinct_kicks as kicks
    cross join lateral (
        values ('all', null), ('taker', kicks.team), ('keeper', kicks.keepers_team)
    ) as side (role, team)
    where
        population = $population and is_counted and season_year is not null
        and (side.role = 'all' or side.team is not null)
    group by all
)

select
    competition,
    role,
    team,
    min(season) as first_season,
    max(season) as last_season,
    arg_max_null(last_date, season) as last_date
from seasons
group by all
order by all
