{#
  A keeper's dive habits against each foot, and what a shot to each zone gains over picking a side
  at random. Misses count, which in the post-shot grid they do not. The gain has two parts: what
  the zone scores against all keepers, and what his dives add by differing from theirs.
#}
{% macro aim_advice_function() %}
{{ function_head("aim_advice", {
    "keeper": "player", "population := null": "varchar", "level := 0.95": "level",
    "kick_type := 'in_play'": ["in_play", "shootout"]
}) }}

fit as materialized (from steps.fit('dive', {{ the("scope.population") }})),

-- His own habit against a foot if it was fitted, else that of a keeper with no record.
habits as (
    select
        z.foot,
        z.zone,
        z.draws,
        max(list_avg(z.draws)) filter (where z.player_id is null) over in_zone as typical_chance
    from (
        {% call few_rows_of(ref("zone_draws")) %}
        inner join fit on t.model = fit.model and t.population = fit.population
        where t.player_id is null or t.player_id in (select player_id from identified)
        {% endcall %}
    ) as z
    window in_zone as (partition by z.foot, z.zone)
    qualify row_number() over (partition by z.foot, z.zone order by z.player_id nulls last) = 1
),

dives as (
    select
        foot,
        zone,
        typical_chance,
        generate_subscripts(draws, 1) as draw,
        unnest(draws)::double as dive_chance
    from habits
),

parts as (
    select
        foot,
        shot,
        draw,
        max(dive_chance) filter (where dives.zone = shot) as goes_there,
        max(typical_chance) filter (where dives.zone = shot) as others_go_there,
        sum((typical_chance - dive_chance) * {{ stop_chance("shot", "dives.zone") }}) as own,
        any_value(1 / (1 + exp(-(
            aim_intercept + (asked.kick_type = 'shootout')::integer * aim_shootout + case
                when shot != 'centre' then aim_non_dominant * ((shot = foot)::integer - 0.5)
                when asked.kick_type = 'shootout' then aim_centre_shootout
                else aim_centre_in_play
            end
        )))) as shared
    from dives
    inner join {{ dive_draws("fit", also=[
        "aim_intercept", "aim_shootout", "aim_non_dominant", "aim_centre_in_play", "aim_centre_shootout"
    ]) }} using (draw)
    cross join unnest(['left', 'centre', 'right']) as options (shot)
    cross join asked
    group by foot, shot, draw
),

shots as (
    select
        *,
        {% for part in ["shared", "own"] %}
        {{ part }} - avg({{ part }}) filter (where shot != 'centre') over in_draw
            as {{ part }}_edge,
        {% endfor %}
        shared + own = max(shared + own) over in_draw as is_best
    from parts
    window in_draw as (partition by foot, draw)
),

summaries as (
    select
        foot,
        shot as zone,
        {{ mean_and_interval("goes_there", mean="prob_dive", prefix="prob_dive_") }},
        {{ mean_and_interval("shared_edge + own_edge", mean="gain") }},
        avg(is_best::double) as prob_best,
        any_value(others_go_there) as typical_prob_dive,
        {{ mean_and_interval("shared_edge", mean="shared_gain", prefix="shared_") }},
        {{ mean_and_interval("own_edge", mean="own_gain", prefix="own_") }}
    from shots cross join asked
    group by foot, shot
)

{% set added = [
    "typical_prob_dive", "shared_gain", "shared_lower", "shared_upper",
    "own_gain", "own_lower", "own_upper"
] %}
select
    identified.player_id,
    identified.player_name,
    summaries.* exclude ({{ added | join(", ") }}),
    prob_best >= {{ sure_enough() }}
        and least(gain, own_gain) >= {{ smallest_gain() }}
        and coalesce(seen.habit_odds, 1) >= {{ least_habit_odds() }} as is_advised,
    coalesce(seen.n_dives, 0)::bigint as dives_seen,
    fit.population,
    {{ the("scope.read_as") }} as read_as,
    {{ added | join(", ") }},
    coalesce(seen.habit_odds, 1) as habit_odds
from summaries
cross join identified
cross join fit
left join {{ ref("keeper_dive_habits") }} as seen
    on identified.player_id = seen.player_id
        and summaries.foot = seen.foot
        and summaries.zone = seen.dive_zone
order by summaries.foot desc, list_position(['left', 'centre', 'right'], summaries.zone)
{% endmacro %}
