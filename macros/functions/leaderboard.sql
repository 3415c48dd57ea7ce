{#
  A ranking among those who qualify: who have `min_kicks` kicks that meet every filter. They are
  judged on those kicks, or with `whole_career` on all of theirs.
#}
{% macro leaderboard_function() %}
create or replace macro leaderboard(
    role := 'taker', min_kicks := 1, since := null, competition := null, team := null,
    model := 'conversion', population := null,
    until := null, kick_type := null, active := false, whole_career := false
) as table
with
{% call checked_arguments({
    "role": "varchar", "min_kicks": "double", "since": "varchar", "competition": "varchar",
    "team": "varchar", "model": "varchar", "population": "varchar",
    "until": "varchar", "kick_type": "varchar", "active": "boolean", "whole_career": "boolean"
}) %}
    {{ refuse_unless_among("role", ["taker", "keeper"]) }}
    {{ refuse_unless_among("model", ["conversion", "wrong_way"]) }}
    {{ refuse_unless_among("kick_type", ["in_play", "shootout", "training"], optional=true) }}
    {{ refuse_unless_counts(["min_kicks"]) }}
    {% for name in ["since", "until"] %}
    when not regexp_full_match(arguments.{{ name }}, '(18|19|20)\d\d(\.0*)?')
        then error(concat('{{ name }} must be a year, such as 2020; got ', arguments.{{ name }}))
    {% endfor %}
    when arguments.since[:4] > arguments.until[:4] then error(concat(
        'since must not be after until; got ', arguments.since, ' and ', arguments.until
    ))
{% endcall %},

{{ competition_and_team_in_scope() }},

{{ fit_with_draws("asked.model", ["taker_sd", "keeper_sd"]) }},

{{ qualifying_records() }},

{{ judged_on_chosen_kicks() }},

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

{{ kicks_held() }},

{{ ranges_from_draws() }},

{{ ranges_from_normals() }},

ranked as (
    select
        player_id,
        {{ rank_range(
            "q.rank", "coalesce(ends[1], q.rank_lower)", "coalesce(ends[2], q.rank_upper)"
        ) }}
    from qualified as q
    left join (from drawn_ranges union all from normal_ranges) as ranges using (player_id)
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
