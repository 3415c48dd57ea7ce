{% macro filter_steps() %}
-- In each population, the competitions that a text fits best. `closeness` is 4 for a whole name, 3 for
-- whole words of one, 2 for its initials ("EPL"), and 1 for the last of its initials ("WSL") or the
-- starts of its words.
create or replace macro steps.competitions(text) as table
with typed_competition as (
    select {{ searchable_competition_words("typed") }} as words from (select text as typed)
),

spelt_competitions as (
    select
        known.population as own_population,
        known.competition as competition_name,
        known.n_kicks,
        array_to_string(words, '') as letters,
        string_split(known.plain_name, ' ') as known_words,
        array_to_string([word[1] for word in known_words], '') as initials,
        case
            when replace(known.plain_name, ' ', '') = letters then 4
            when list_has_all(known_words, words) then 3
            when initials = letters then 2
            when length(letters) >= 3 and ends_with(initials, letters) then 1
            when list_bool_and([contains(' ' || known.plain_name, ' ' || word) for word in words])
                then 1
        end as closeness
    from {{ ref("competition_spellings") }} as known
    cross join typed_competition
    where len(words) > 0
)

select own_population, competition_name, n_kicks, max(closeness) as closeness
from spelt_competitions
where spelt_competitions.closeness is not null
group by own_population, competition_name, n_kicks
qualify rank() over (partition by own_population order by max(closeness) desc) = 1;

-- `leaderboard`'s arguments, with the population, competitions and teams that they are taken for.
create or replace macro steps.filters(argument_row) as table
with typed as (from query_table(argument_row)),

fitting_competitions as (from steps.competitions({{ the("typed.competition") }})),

reading as (from steps.teams([{{ the("typed.team") }}], {{ the("typed.population") }})),

fitting_teams as (select unnest(teams_found, recursive := true) from reading),

-- The population that has all that was named, and in which the names fit best.
implied as (
    select first(
        own_population
        order by c.closeness is null, t.is_whole is null, c.closeness desc, t.is_whole desc,
            c.n_kicks desc, t.n_players desc, own_population
    ) as population
    from fitting_competitions as c full join fitting_teams as t using (own_population)
),

chosen as materialized (
    select own.population as own_population
    from steps.population({{ the("typed.population") }}, {{ the("implied.population") }}) as own
),

candidates as (
    select
        list(competition_name order by n_kicks desc, competition_name) as competitions,
        bool_or(closeness = 4) as is_whole_name,
        (select list(team_name order by team_name) from fitting_teams natural join chosen) as team_names,
        {{ the("reading.team_problem") }} as team_problem
    from fitting_competitions natural join chosen
)

select
    typed.* replace (own_population as population, coalesce(typed.model, 'conversion') as model),
    competitions,
    team_names,
    coalesce(typed.since, typed.until, typed.competition, typed.team, typed.kick_type) is not null
        as narrows_kicks,
    typed.whole_career is true or not narrows_kicks as is_whole_career
from typed, candidates, chosen
where case
    when typed.competition is not null and competitions is null then error(concat(
        'Unknown competition "', typed.competition, '" in population "', own_population,
        '". The table competition_spellings lists every competition.'
    ))
    -- Spellings of one whole name cannot be told apart by typing, and all count.
    when len(competitions) > 1 and not is_whole_name then error(concat(
        'The competition "', typed.competition, '" is ambiguous: ',
        array_to_string(competitions[:8], ', '),
        case when len(competitions) > 8 then ', ...' end, '.'
    ))
    when team_problem is not null then error(team_problem)
    when typed.team is not null and team_names is null then error(concat(
        'Population "', own_population, '" has no team "', typed.team,
        '". The table team_names lists every team.'
    ))
    else true
end;

-- The kicks of the competition and kind. `is_own` marks the team's, and the others say what is usual.
create or replace macro steps.filtered_kicks(filter_row) as table
select
    k.kick_id,
    case meant.role when 'taker' then k.taker_id else k.keeper_id end as player_id,
    meant.team is null or coalesce(list_contains(
        meant.team_names, case meant.role when 'taker' then k.team else {{ keepers_team("k") }} end
    ), false) as is_own,
    k.success as is_success,
    k.kick_type,
    k.season_year,
    k.season,
    k.match_date
from {{ ranked_kicks("(select f.model from query_table(filter_row) as f)", ref("kicks")) }} as k
inner join query_table(filter_row) as meant on k.population = meant.population
where (meant.competition is null or list_contains(meant.competitions, k.competition))
    and (meant.kick_type is null or k.kick_type = meant.kick_type)
{% endmacro %}
