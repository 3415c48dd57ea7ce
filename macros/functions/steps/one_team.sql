{#
  Yields `playing_teams` from `judged_teams`: the one team of each population that a name means when
  a match is to be played.
#}
{% macro playing_teams() %}
-- Of teams with one name, that spelt as typed wins unless another is far larger.
named_teams as (
    select * from judged_teams
    where is_meant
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
    inner join typed_teams using (team_text)
    inner join eras as own_era using (own_population, team_name)
    inner join {{ ref("team_spellings") }} as known
        on named_teams.own_population = known.population
            and known.n_players > named_teams.n_players
    inner join eras on known.population = eras.own_population and known.team = eras.team_name
    where
        eras.until_year >= own_era.until_year + 10
        and starts_with(known.plain_name, array_to_string(typed_teams.words, ' ') || ' ')
    group by all
),

playing_teams as (
    select
        team_text,
        own_population,
        coalesce(successors.team_name, named_teams.team_name) as team_name
    from named_teams left join successors using (team_text, own_population)
)
{% endmacro %}


{# Yields `team_suggestions`: a hint at the closest spellings of each team that fits none. #}
{% macro suggested_teams() %}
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
            max(jaro_winkler_similarity(known.plain_name, array_to_string(words, ' '))) as likeness
        from typed_teams
        anti join fitting_teams using (team_text)
        cross join {{ ref("team_spellings") }} as known
        group by team_text, known.team
    )
    where likeness > 0.85
    group by team_text
)
{% endmacro %}
