{# Yields `scope`, and `meant`: one row with what `leaderboard`'s filters are taken for. #}
{% macro competition_and_team_in_scope() %}
{{ competitions_as_typed() }},

sought as (select asked.team as team_text, asked.population as preferred_population from asked),

{{ members_of_teams() }},

-- The population that has all that was named, and in which the names fit best.
implied_by_names as (
    select first(
        own_population
        order by c.closeness is null, t.is_whole is null, c.closeness desc, t.is_whole desc,
            c.n_kicks desc, t.n_players desc, own_population
    ) as implied_population
    from fitting_competitions as c
    full join (select * from judged_teams where is_meant) as t using (own_population)
),

{{ population_in_scope("implied_by_names") }},

candidates as (
    select
        (
            select list(c.competition_name order by c.n_kicks desc, c.competition_name)
            from fitting_competitions as c
            inner join scope on c.own_population = scope.population
        ) as competitions,
        (
            select bool_or(c.closeness = 4)
            from fitting_competitions as c
            inner join scope on c.own_population = scope.population
        ) as is_whole_name,
        (
            select list(t.team_name order by t.team_name)
            from judged_teams as t
            inner join scope on t.own_population = scope.population
            where t.is_meant
        ) as team_names,
        (select any_value(team_problem) from team_readings) as team_problem
),

meant as materialized (
    select
        candidates.competitions,
        candidates.team_names,
        coalesce(asked.since, asked.until, asked.competition, asked.team, asked.kick_type) is not null
            as narrows_kicks,
        asked.whole_career is true or not narrows_kicks as is_whole_career
    from candidates cross join asked cross join scope
    where case
        when asked.competition is not null and competitions is null then error(concat(
            'Unknown competition "', asked.competition, '" in population "', scope.population,
            '". The table competition_spellings lists every competition.'
        ))
        -- Spellings of one whole name cannot be told apart by typing, and all count.
        when len(competitions) > 1 and not is_whole_name then error(concat(
            'The competition "', asked.competition, '" is ambiguous: ',
            array_to_string(competitions[:8], ', '),
            case when len(competitions) > 8 then ', ...' end, '.'
        ))
        when team_problem is not null then error(team_problem)
        when asked.team is not null and candidates.team_names is null then error(concat(
            'Population "', scope.population, '" has no team "', asked.team,
            '". The table team_names lists every team.'
        ))
        else true
    end
)
{% endmacro %}
