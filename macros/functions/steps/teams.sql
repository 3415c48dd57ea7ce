{# One reading is far likelier than the others when it outweighs each by this factor. #}
{% macro far_likelier() %}5{% endmacro %}


{#
  A row a text: the `teams_found` or the `team_problem` with it, and their `members`, each
  with whether he is in the present squad. In each population a whole name beats the starts of a
  name's words, as in "Man United".
#}
{% macro team_steps() %}
create or replace macro steps.teams(texts, preferred) as table
with typed_teams as (
    select
        *,
        {{ searchable_team_words("team_text") }} as team_words,
        regexp_matches(team_text, '(?i)\b(ladies|wfc|women)') as says_women
    from (select distinct unnest(texts) as team_text, preferred as preferred_population)
    where team_text is not null
),

fitting_teams as (
    select
        team_text,
        known.population as own_population,
        known.team as team_name,
        max(known.n_players) as n_players,
        bool_or(known.plain_name = array_to_string(team_words, ' ')) as is_whole
    from {{ ref("team_spellings") }} as known
    inner join typed_teams on contains(known.plain_name, team_words[1])
    where
        list_bool_and([contains(' ' || known.plain_name, ' ' || word) for word in team_words])
        and (known.population = 'women' or not says_women)
    group by team_text, preferred_population, known.population, known.team
    qualify
        rank() over (partition by team_text, known.population order by is_whole desc) = 1
        and rank() over (
            partition by team_text order by known.population = preferred_population desc
        ) = 1
),

weighed_teams as (
    select
        *,
        -- Teams of the very same name cannot be told apart by typing, so the player decides.
        is_whole or n_players >= {{ far_likelier() }} * (
            sum(n_players) over (partition by team_text, own_population) - n_players
        ) as is_clear
    from fitting_teams
),

-- "Real" is no clearer for there being only one women's team of that name.
judged_teams as (
    select
        *,
        is_clear and first(is_clear) over (
            partition by team_text order by is_whole desc, n_players desc, team_name
        ) as is_meant
    from weighed_teams
),

-- The present squad is in players.csv, or was seen within a year of the team's latest record.
spells as (
    select
        team_text,
        team_name,
        s.player_id,
        s.is_listed,
        greatest(s.last_seen, make_date(s.last_year, 1, 1)) as seen,
        max(seen) over (partition by team_text, own_population, team_name) as latest
    from {{ ref("squads") }} as s
    inner join judged_teams on s.team = team_name and s.population = own_population
    where is_meant
),

on_record as (
    select
        team_text,
        player_id,
        arg_max(team_name, coalesce(seen, date '1800-01-01')) as team_name,
        bool_or(is_listed or coalesce(latest - seen <= 366, latest is null)) as is_present
    from spells
    group by team_text, player_id
),

team_readings as (
    select
        team_text,
        any_value(team_words) as team_words,
        list(judged_teams) filter (where is_meant) as teams_found,
        -- Beside a list of rows, string_agg(distinct ...) crashes DuckDB 1.0.
        array_to_string(list_sort(list_distinct(list(team_name) filter (where is_meant))), ' or ')
            as teams_meant,
        list(concat(team_name, ' (', own_population, ')') order by n_players desc, team_name)
            as options,
        count(team_name) = 0 as is_unknown_team,
        case
            when is_unknown_team then concat(
                'Unknown team "', team_text, '". The table team_names lists every team.'
            )
            when teams_meant is null then concat(
                'The team "', team_text, '" is ambiguous: ', array_to_string(options[:8], ', '),
                case when len(options) > 8 then ', ...' end, '.'
            )
        end as team_problem
    from typed_teams left join judged_teams using (team_text)
    group by team_text
)

select * from team_readings
left join (select team_text, list(on_record) as members from on_record group by all) using (team_text)
{% endmacro %}


{# The `members` of each row of a relation of names, as rows. #}
{% macro members_of(names) %}
(select part, place, unnest(members, recursive := true) from {{ names }})
{% endmacro %}
