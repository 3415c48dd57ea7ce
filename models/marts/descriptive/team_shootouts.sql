with kicks as (
    select
        shootouts.*,
        kicks.opponent
    from {{ ref('shootouts') }} as shootouts
    inner join {{ ref('kicks') }} as kicks on shootouts.kick_id = kicks.kick_id
),

-- A sheet may hold one side's kicks alone. The other side still has its row.
sides as (
    select
        kicks.shootout_id,
        turns.is_first,
        kicks.is_complete,
        min(if(kicks.kicks_first = turns.is_first, kicks.team, kicks.opponent)) as team,
        min(if(kicks.kicks_first = turns.is_first, kicks.opponent, kicks.team)) as opponent,
        bool_or(kicks.team_won = (kicks.kicks_first = turns.is_first)) as won,
        {% for name, is_whose in [('for', '='), ('against', '!=')] %}
            count(*) filter (
                where kicks.kicks_first {{ is_whose }} turns.is_first and kicks.is_goal
            ) as goals_{{ name }},
            count(*) filter (where kicks.kicks_first {{ is_whose }} turns.is_first)
                as kicks_{{ name }},
        {% endfor %}
        bool_or(kicks.is_sudden_death) as went_to_sudden_death
    from kicks
    cross join (values (true), (false)) as turns (is_first)
    group by kicks.shootout_id, turns.is_first, kicks.is_complete
),

matches as (
    select * from {{ ref('matches') }}
    where has_shootout
),

held as (
    select
        population,
        competition,
        concat_ws(' to ', min(season), nullif(max(season), min(season))) as seasons
    from matches
    group by population, competition
)

select
    matches.population,
    sides.team,
    sides.opponent,
    matches.competition,
    matches.season,
    matches.match_date,
    sides.won,
    sides.goals_for::integer as goals_for,
    sides.goals_against::integer as goals_against,
    if(sides.is_complete, sides.is_first, null) as kicked_first,
    sides.kicks_for::integer as kicks_for,
    sides.kicks_against::integer as kicks_against,
    sides.went_to_sudden_death,
    sides.is_complete,
    nullif(held.seasons, '') as seasons_held,
    matches.season_year,
    sides.shootout_id
from sides
inner join matches on sides.shootout_id = matches.match_id
inner join held
    on
        matches.population = held.population
        and matches.competition is not distinct from held.competition
order by
    matches.population, sides.team, matches.season_year, matches.match_date, sides.shootout_id,
    sides.is_first
