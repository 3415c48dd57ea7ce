{#
  The one team that each text means when a match is to be played. All are of one population, the
  largest that has them all.
#}
{% macro playing_team_step() %}
create or replace macro steps.playing_teams(texts, wanted) as table
with typed as materialized (from steps.teams(texts, wanted)),

-- Of teams with one name, that spelt as typed wins unless another is far larger.
named_teams as (
    select * from (select team_words, unnest(teams_found, recursive := true) from typed)
    qualify row_number() over (
        partition by team_text, own_population
        order by
            n_players * case when team_name = team_text then {{ far_likelier() }} else 1 end desc,
            team_name
    ) = 1
),

eras as (
    select s.population as own_population, s.team as team_name, max(s.last_year) as until_year
    from {{ ref("squads") }} as s
    where not s.is_national_team
    group by all
),

-- A club's short name may stand alone in an old source, while it plays on under a longer one.
successors as (
    select
        named_teams.team_text,
        named_teams.own_population,
        arg_max(known.team, (known.n_players, known.team)) as team_name
    from named_teams
    inner join eras as own_era using (own_population, team_name)
    inner join {{ ref("team_spellings") }} as known
        on named_teams.own_population = known.population
            and known.n_players > named_teams.n_players
    inner join eras on known.population = eras.own_population and known.team = eras.team_name
    where
        eras.until_year >= own_era.until_year + 10
        and starts_with(known.plain_name, array_to_string(team_words, ' ') || ' ')
    group by all
),

playing as (
    select
        place,
        team_text,
        own_population,
        coalesce(successors.team_name, named_teams.team_name) as team_name,
        count(*) over (partition by own_population) = len(texts) as has_all
    from named_teams
    left join successors using (team_text, own_population)
    inner join (select unnest(texts) as team_text, generate_subscripts(texts, 1) as place) using (team_text)
),

team_suggestions as (
    select
        team_text,
        ' Did you mean '
        || array_to_string(list(team order by likeness desc, size desc, team)[:3], ' or ')
        || '?' as hint
    from (
        select
            team_text,
            known.team,
            max(known.n_players) as size,
            max(jaro_winkler_similarity(known.plain_name, array_to_string(team_words, ' '))) as likeness
        from typed cross join {{ ref("team_spellings") }} as known
        where is_unknown_team
        group by team_text, known.team
    )
    where likeness > 0.85
    group by team_text
),

verdict as materialized (
    select
        (
            select string_agg(concat(team_problem, hint), chr(10) order by team_text)
            from typed left join team_suggestions using (team_text)
            where team_problem is not null
        ) as problems,
        arg_min(own_population, list_position(largest_first, own_population))
            filter (where has_all and coalesce(own_population = wanted, true)) as shared_population,
        string_agg(concat(team_name, ' (', own_population, ')'), ', ' order by place, own_population)
            as readings
    from steps.population(wanted, null) left join playing on true
),

checked as materialized (
    select shared_population as own_population from verdict
    where case
        when problems is not null then error(problems)
        when shared_population is null then error(concat(
            'These teams are not all ', coalesce(wanted, 'of one population'), ': ', readings, '.'
        ))
        else true
    end
)

select * from checked left join playing using (own_population)
{% endmacro %}
