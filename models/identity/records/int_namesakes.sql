with bare_names as (
    select * from {{ ref('int_player_mentions') }}
    where source_player_id is null
),

-- Teams are counted within a sheet, since another may spell the same team differently.
seasons as (
    select
        source,
        population,
        name_key,
        -- Keepers do not count towards a split: real tables often put one in the wrong goal.
        count(distinct team_key) filter (where role != 'keeper') as n_teams,
        count(distinct team_key) as n_teams_in_any_role
    from bare_names
    where season_year is not null
    group by source, population, name_key, season_year
),

busiest_seasons as (
    select
        population,
        name_key,
        max(n_teams) as n_teams_at_once,
        max(n_teams_in_any_role) as n_teams_in_any_role
    from seasons
    group by all
),

sheet_careers as (
    select
        population,
        name_key,
        count(distinct team_key) as n_teams,
        min(season_year) as first_year,
        max(season_year) as last_year,
        bool_and(not regexp_matches(player_name, '[ ,\d]')) as is_one_word
    from bare_names
    group by source, population, name_key
),

careers as (
    select
        population,
        name_key,
        max(n_teams) as n_teams,
        max(last_year) - min(first_year) as n_years,
        bool_and(is_one_word) as is_one_word
    from sheet_careers
    group by all
),

judged as (
    select
        careers.population,
        careers.name_key,
        coalesce(busiest.n_teams_at_once, 0) as n_at_once,
        -- A transfer and a national side explain three teams in a season. One-word names are
        -- shared so often that three is too many where the name also has many clubs.
        n_at_once > 3
        or (n_at_once = 3 and careers.is_one_word and careers.n_teams >= 7) as is_split,
        case
            when is_split
                then format('{} teams, {} of them in one season', careers.n_teams, n_at_once)
            when busiest.n_teams_in_any_role > 3
                then format('{} teams in one season', busiest.n_teams_in_any_role)
            when careers.is_one_word and careers.n_teams >= 6
                then format('a one-word name with {} teams', careers.n_teams)
            when careers.n_years > 25 then format('appearances {} years apart', careers.n_years)
        end as evidence
    from careers
    left join busiest_seasons as busiest
        on careers.population = busiest.population and careers.name_key = busiest.name_key
)

select
    population,
    name_key,
    is_split,
    evidence
from judged
where evidence is not null
