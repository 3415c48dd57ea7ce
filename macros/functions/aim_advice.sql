{#
  A keeper's dive habits against each foot, and what a shot to each zone gains over picking a side
  at random. The dive model counts misses, which the post-shot grid does not.
#}
{% macro aim_advice_function() %}
create or replace macro aim_advice(keeper, population := null, level := 0.95) as table
with
{% call checked_arguments({"keeper": "varchar", "population": "varchar", "level": "double"}) %}
{% endcall %},

{{ identified_players(singles=["keeper"]) }},

{{ dive_fit() }},

-- His own habit against a foot if it was fitted, else that of a keeper with no record.
habits as (
    select z.foot, z.zone, z.draws
    from ({{ zone_draws_of_identified("dive_fit", ["left", "centre", "right"]) }}) as z
    qualify row_number() over (partition by z.foot, z.zone order by z.player_id nulls last) = 1
),

dives as (
    select foot, zone, generate_subscripts(draws, 1) as draw, unnest(draws)::double as dive_chance
    from habits
),

shots as (
    select
        foot,
        shot as zone,
        draw,
        max(dive_chance) filter (where dives.zone = shot) as goes_there,
        1 - sum(dive_chance * {{ stop_chance("shot", "dives.zone") }}) as scores,
        scores - avg(scores) filter (where shot != 'centre') over in_draw as edge,
        scores = max(scores) over in_draw as is_best
    from dives
    inner join dive_fit_draws using (draw)
    cross join unnest(['left', 'centre', 'right']) as options (shot)
    group by foot, shot, draw
    window in_draw as (partition by foot, draw)
),

seen as (
    select coalesce(k.foot, p.foot) as foot, k.dive_zone as zone, count(*) as dives_seen
    from {{ counted_kicks("kicks") }} as k
    left join players as p on k.taker_id = p.player_id
    semi join identified on k.keeper_id = identified.player_id
    group by all
),

summaries as (
    select
        foot,
        zone,
        {{ mean_and_interval("goes_there", mean="prob_dive", prefix="prob_dive_") }},
        {{ mean_and_interval("edge", mean="gain") }},
        avg(is_best::double) as prob_best
    from shots cross join asked
    group by foot, zone
)

select
    identified.player_id,
    identified.player_name,
    summaries.*,
    prob_best >= {{ sure_enough() }} and gain >= {{ smallest_gain() }} as is_advised,
    coalesce(seen.dives_seen, 0) as dives_seen,
    dive_fit.population,
    {{ read_as_column() }}
from summaries
left join seen on summaries.foot = seen.foot and summaries.zone = seen.zone
cross join identified
cross join dive_fit
order by summaries.foot desc, list_position(['left', 'centre', 'right'], summaries.zone)
{% endmacro %}
