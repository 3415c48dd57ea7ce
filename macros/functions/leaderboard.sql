{#
  A ranking among those who qualify: who have `min_kicks` kicks that meet every filter. Filters choose
  players and leave their estimates alone, which rest on all their kicks.
#}
{% macro leaderboard_function() %}
create or replace macro leaderboard(
    role := 'taker', min_kicks := 1, since := null, competition := null, team := null,
    model := 'conversion', population := null
) as table
with
{% call checked_arguments({
    "role": "varchar", "min_kicks": "double", "since": "varchar", "competition": "varchar",
    "team": "varchar", "model": "varchar", "population": "varchar"
}) %}
    {{ refuse_unless_among("role", ["taker", "keeper"]) }}
    {{ refuse_unless_among("model", ["conversion", "wrong_way"]) }}
    {{ refuse_unless_counts(["min_kicks"]) }}
    when not regexp_full_match(arguments.since, '(18|19|20)\d\d(\.0*)?')
        then error(concat('since must be a year, such as 2020; got ', arguments.since))
{% endcall %},

{{ competition_and_team_in_scope() }},

{{ fit_with_draws("asked.model", ["intercept"]) }},

{{ qualifying_records() }},

everyone as (
    {% for table, (model, role) in {
        "taker_rankings": ("conversion", "taker"),
        "keeper_rankings": ("conversion", "keeper"),
        "taker_deception_rankings": ("wrong_way", "taker"),
        "keeper_reading_rankings": ("wrong_way", "keeper"),
    }.items() %}
    select r.* from {{ ref(table) }} as r
    inner join fit on r.population = fit.population and fit.model = '{{ model }}'
    inner join asked on asked.role = '{{ role }}'
    {{ "union all" if not loop.last }}
    {% endfor %}
),

qualified as materialized (
    select
        everyone.* replace (row_number() over (order by everyone.rank)::integer as rank),
        records.n_qualifying_kicks,
        records.n_qualifying_successes
    from everyone inner join records using (player_id)
),

{{ kicks_held() }},

-- When all qualify, the ranking table already has the ranges, from these same draws.
drawn as (
    select
        e.player_id,
        generate_subscripts(e.draws, 1) as draw,
        unnest(e.draws) * case asked.role when 'keeper' then 1 else -1 end as weakness
    from {{ ref("effect_draws") }} as e
    inner join fit on e.model = fit.model and e.population = fit.population
    inner join asked on e.effect = asked.role
    semi join (
        select player_id from qualified
        where (select count(*) from qualified) < (select count(*) from everyone)
    ) as wanted on e.player_id = wanted.player_id
),

ranges as (
    select player_id, quantile_cont(place, [0.025, 0.975]) as ends
    from (select player_id, rank() over (partition by draw order by weakness) as place from drawn)
    group by player_id
),

ranked as (
    select
        player_id,
        {{ rank_range(
            "q.rank", "coalesce(ends[1], q.rank_lower)", "coalesce(ends[2], q.rank_upper)"
        ) }}
    from qualified as q left join ranges using (player_id)
)

select
    qualified.* replace (ranked.rank_lower as rank_lower, ranked.rank_upper as rank_upper),
    array_to_string(meant.competitions, ' or ') as competition,
    array_to_string(meant.team_names, ' or ') as team,
    held.seasons_held,
    held.last_date_held
from held
left join qualified on true
left join ranked using (player_id)
cross join meant
-- Unlike a filter on `qualified` alone, this cannot let DuckDB skip `held` when that is empty.
where coalesce(qualified.rank, held.no_rank) is not null
order by qualified.rank
{% endmacro %}


{# Yields `scope`, and `meant`: one row with the competition and teams that were asked for. #}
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
    select candidates.competitions, candidates.team_names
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
