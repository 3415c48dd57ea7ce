{#
  A ranking among those who qualify: who have `min_kicks` kicks that meet every filter. They are
  judged on those kicks, or with `whole_career` on all of theirs.
#}
{% macro leaderboard_function() %}
{% call function_head("leaderboard", {
    "role := 'taker'": ["taker", "keeper"], "min_kicks := 1": "count", "since := null": "varchar",
    "competition := null": "varchar", "team := null": "varchar",
    "model := 'conversion'": ["conversion", "wrong_way"], "population := null": "varchar",
    "until := null": "varchar", "kick_type := null": ["in_play", "shootout", "training"],
    "active := false": "boolean", "whole_career := false": "boolean"
}) %}
    {% for name in ["since", "until"] %}
    when not regexp_full_match(asked.{{ name }}, '(18|19|20)\d\d(\.0*)?')
        then error(concat('{{ name }} must be a year, such as 2020; got ', asked.{{ name }}))
    {% endfor %}
    when asked.since[:4] > asked.until[:4] then error(concat(
        'since must not be after until; got ', asked.since, ' and ', asked.until
    ))
{% endcall %}

meant as materialized (from steps.filters('asked')),

fit as materialized (from steps.fit({{ the("meant.model") }}, {{ the("meant.population") }})),

kicks_of_any_season as (from steps.filtered_kicks('meant')),

chosen_kicks as (
    select k.* from kicks_of_any_season as k cross join meant
    where is_success is not null
        and (meant.since is null or season_year >= meant.since::double)
        and (meant.until is null or season_year <= meant.until::double)
),

records as materialized (
    select
        player_id,
        count(*)::integer as n_qualifying_kicks,
        count(*) filter (where is_success)::integer as n_qualifying_successes,
        count(*) filter (where k.kick_type = 'training')::integer as n_in_training
    from chosen_kicks as k
    inner join {{ ref("players") }} as p using (player_id)
    cross join meant
    where is_own and (p.is_active or meant.active is not true)
    group by player_id
    having count(*) >= any_value(meant.min_kicks)
),

judged as materialized (from steps.judged('chosen_kicks', 'records', 'meant')),

everyone as (
    {% for table, (model, role) in {
        "taker_rankings": ("conversion", "taker"),
        "keeper_rankings": ("conversion", "keeper"),
        "taker_deception_rankings": ("wrong_way", "taker"),
        "keeper_reading_rankings": ("wrong_way", "keeper"),
    }.items() %}
    select r.* from {{ ref(table) }} as r
    inner join fit on r.population = fit.population and fit.model = '{{ model }}'
    inner join meant on meant.role = '{{ role }}'
    {{ "union all" if not loop.last }}
    {% endfor %}
),

{% set in_place_of_career = {
    "n_kicks": "n_qualifying_kicks",
    "n_successes": "n_qualifying_successes",
    "observed_rate": "n_qualifying_successes / n_qualifying_kicks",
    "n_training_kicks": "n_in_training",
} %}
{% for name in [
    "added_prob_median", "added_prob_lower", "added_prob_upper",
    "prob_median", "prob_lower", "prob_upper", "prob_better_than_average", "training_weight"
] %}
{% do in_place_of_career.update({name: "judged." ~ name}) %}
{% endfor %}
qualified as materialized (
    select
        everyone.* replace (
            {% for name, value in in_place_of_career.items() %}
            case when is_whole_career then everyone.{{ name }} else {{ value }} end as {{ name }},
            {% endfor %}
            row_number() over (order by round(judged.merit, 9) desc, everyone.rank)::integer as rank
        ),
        records.n_qualifying_kicks,
        records.n_qualifying_successes,
        judged.n_expected_successes,
        is_whole_career
    from everyone
    inner join records using (player_id)
    left join judged using (player_id)
    cross join meant
    where meant.is_whole_career or judged.effect is not null
),

-- An empty ranking has no row to say where the kicks end, so under a filter it is an error.
seasons_held as (
    select season_year, season, max(match_date) as last_date
    from kicks_of_any_season
    where is_own and season is not null
    group by season_year, season
),

held as materialized (
    select seasons_held, last_date_held, null::integer as no_rank
    from (
        select
            concat_ws(
                ' to ',
                first(season order by season_year, season),
                case when count(*) > 1 then last(season order by season_year nulls first, season) end
            ) as seasons,
            nullif(seasons, '') as seasons_held,
            last(last_date order by season_year nulls first, season) as last_date_held
        from seasons_held
    )
    cross join meant
    where case
        when not meant.narrows_kicks or exists (select * from qualified) then true
        else error(concat(
            'No ', case when meant.active then 'active ' end, meant.role,
            ' has ', greatest(meant.min_kicks, 1)::bigint, ' or more such kicks',
            case meant.model when 'wrong_way' then ' that show the dive' end,
            ' since ' || meant.since, ' until ' || meant.until,
            '. The data''s ', meant.kick_type || ' ', 'kicks (', meant.population, ')',
            ' for ' || array_to_string(meant.team_names, ' or '),
            ' in ' || array_to_string(meant.competitions, ' or '),
            coalesce(' are of ' || seasons_held, ' are none, or have no season'),
            ', the last on ' || last_date_held, '.'
        ))
    end
),

-- When all qualify, the ranking table has their ranges already.
ranked_anew as (
    select player_id from qualified
    where is_whole_career and (select count(*) from qualified) < (select count(*) from everyone)
),

ranked as (
    select
        player_id,
        {{ rank_range(
            "q.rank", "coalesce(ends[1], q.rank_lower)", "coalesce(ends[2], q.rank_upper)"
        ) }}
    from qualified as q
    left join (
        from steps.ranks_from_draws('ranked_anew', 'meant')
        union all
        from steps.ranks_from_normals('judged')
    ) as ranges using (player_id)
)

select
    qualified.* exclude (n_expected_successes, is_whole_career)
        replace (ranked.rank_lower as rank_lower, ranked.rank_upper as rank_upper),
    array_to_string(meant.competitions, ' or ') as competition,
    array_to_string(meant.team_names, ' or ') as team,
    held.seasons_held,
    held.last_date_held,
    qualified.n_expected_successes,
    qualified.is_whole_career
from held
left join qualified on true
left join ranked using (player_id)
cross join meant
-- Unlike a filter on `qualified` alone, this cannot let DuckDB skip `held` when that is empty.
where coalesce(qualified.rank, held.no_rank) is not null
order by qualified.rank
{% endmacro %}
