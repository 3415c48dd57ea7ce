{#
  For each taker, the dive with the best chance of no goal. `feet` overrides the feet on record: it
  turns the prior round, and never the shots that were seen.
#}
{% macro dive_calls_function() %}
create or replace macro dive_calls(takers, feet := null, population := null, level := 0.95) as table
with
{% call checked_arguments({
    "takers": "varchar[]", "feet": "varchar[]", "population": "varchar", "level": "double"
}) %}
    when coalesce(len(arguments.takers), 0) not between 1 and 60
        then error('takers must list 1 to 60 players')
    when len(arguments.feet) != len(arguments.takers)
        or not list_has_all(['left', 'right'], arguments.feet)
        then error('feet must hold ''left'', ''right'' or NULL for each of the takers')
{% endcall %},

{{ identified_players(lists=["takers"]) }},

{{ fit_with_draws("'placement'", ["phi"]) }},

{{ dive_fit() }},

placements as ({{ zone_draws_of_identified("fit", ["dominant", "non_dominant", "centre"]) }}),

seen as (
    select k.kick_id, identified.player_id, k.shot_zone, coalesce(k.foot, identified.foot) as foot
    from {{ aimed_kicks(ref("kicks")) }} as k
    inner join identified on k.taker_id = identified.player_id
),

shooters as (
    select
        identified.place,
        identified.player_id,
        identified.player_name,
        coalesce(asked.feet[identified.place], identified.foot) as foot
    from identified cross join asked
),

-- A reading is a taker with one foot. One of unknown foot is also read with each.
readings as (
    select
        r.player_id,
        r.foot,
        concat_ws(' ', r.foot, r.player_id) as reading,
        count(seen.kick_id) as shots_seen,
        -- The fit holds his shots relative to the foot, so it serves only for the foot he used.
        case
            when 2 * count(*) filter (where seen.foot = r.foot) > count(seen.kick_id)
                and r.player_id in (select placements.player_id from placements)
                then r.player_id
        end as fitted_id
    from (
        select
            player_id,
            unnest(case when foot is null then [null, 'left', 'right'] else [foot] end) as foot
        from shooters
    ) as r
    left join seen on r.player_id = seen.player_id
    group by r.player_id, r.foot
),

-- With no foot, he is left-footed in every other draw.
by_foot as (
    select
        player_id,
        reading,
        fitted_id,
        draw,
        chance,
        case
            when zone = 'centre' then 'centre'
            when (zone = 'dominant') = coalesce(foot = 'right', draw % 2 = 0) then 'left'
            else 'right'
        end as shot
    from (
        select
            readings.*,
            zone,
            generate_subscripts(draws, 1) as draw,
            unnest(draws)::double as chance
        from readings
        inner join placements on readings.fitted_id is not distinct from placements.player_id
    )
),

-- Where the fit does not serve, his shots are added here, to the sides that they went to. A
-- Dirichlet draw is updated by weighing it Gamma(phi) against an Exponential(1) for each shot.
unfitted_shots as (
    select
        seen.player_id,
        seen.shot_zone as shot,
        draw,
        sum(-ln({{ seeded_uniform("seen.kick_id, draw") }})) as weight
    from seen
    semi join readings on seen.player_id = readings.player_id and readings.fitted_id is null
    cross join fit_draws
    group by seen.player_id, seen.shot_zone, draw
),

-- Wilson and Hilferty's cube of a normal stands in for the Gamma.
prior_weights as (
    select
        player_id,
        draw,
        phi * pow(greatest(
            1 - 1 / (9 * phi) + {{ seeded_normal("player_id, 'placement', draw") }} / sqrt(9 * phi),
            0.001
        ), 3) as prior_weight
    from shooters cross join fit_draws
),

shots as (
    select
        reading,
        draw,
        shot,
        prior_weight * by_foot.chance
        + case when fitted_id is null then coalesce(weight, 0) else 0 end as amount,
        amount / sum(amount) over (partition by reading, draw) as shot_chance
    from by_foot
    inner join prior_weights using (player_id, draw)
    left join unfitted_shots using (player_id, draw, shot)
),

dives as (
    select
        reading,
        draw,
        dive,
        sum(shot_chance * {{ stop_chance("shot", "dive") }}) as stops,
        stops - avg(stops) filter (where dive != 'centre') over in_draw as edge,
        stops = max(stops) over in_draw as is_best
    from shots
    inner join dive_fit_draws using (draw)
    cross join unnest(['left', 'centre', 'right']) as options (dive)
    group by reading, draw, dive
    window in_draw as (partition by reading, draw)
),

best_dives as (
    select
        reading,
        dive,
        {{ mean_and_interval("edge", mean="gain") }},
        avg(is_best::double) as prob_best
    from dives cross join asked
    group by reading, dive
    qualify row_number() over (partition by reading order by gain desc, dive) = 1
),

splits as (
    select
        reading,
        {% for zone in ["left", "centre", "right"] %}
        avg(shot_chance) filter (where shot = '{{ zone }}') as prob_shot_{{ zone }}
        {{- "," if not loop.last }}
        {% endfor %}
    from shots
    group by reading
),

-- With neither foot nor shots the two sides are alike, and only noise could pick one.
calls as materialized (
    select
        readings.*,
        best.* exclude (reading),
        case
            when coalesce(best.prob_best, 0) < {{ sure_enough() }} then 'either side'
            when best.dive = 'left' then 'right'
            when best.dive = 'right' then 'left'
            else 'centre'
        end as call_keeper_view
    from readings
    left join best_dives as best
        on readings.reading = best.reading
            and (readings.foot is not null or readings.shots_seen > 0)
),

typical_height as (
    select max(h.typical_prob_low) as in_play, max(h.typical_prob_low_in_shootout) as in_shootout
    from {{ ref("height_preferences") }} as h inner join fit on h.population = fit.population
)

select
    shooters.player_id,
    shooters.player_name,
    shooters.foot,
    calls.call_keeper_view,
    calls.dive as best_dive_zone,
    calls.gain,
    calls.lower,
    calls.upper,
    calls.prob_best,
    splits.* exclude (reading),
    calls.shots_seen,
    fit.population,
    {{ read_as_column() }},
    nullif(concat_ws(
        ' and ',
        case when shooters.foot is not null then 'foot' end,
        case when calls.shots_seen > 0 then 'record' end
    ), '') as rests_on,
    {% for foot in ["left", "right"] %}
    if_{{ foot }}.call_keeper_view as call_if_{{ foot }}_footed,
    {% endfor %}
    coalesce(heights.prob_low, typical_height.in_play) as prob_low,
    coalesce(heights.prob_low_in_shootout, typical_height.in_shootout) as prob_low_in_shootout,
    coalesce(heights.n_kicks, 0) as heights_seen
from shooters
inner join calls
    on shooters.player_id = calls.player_id and shooters.foot is not distinct from calls.foot
inner join splits on calls.reading = splits.reading
{% for foot in ["left", "right"] %}
left join calls as if_{{ foot }}
    on shooters.player_id = if_{{ foot }}.player_id
        and if_{{ foot }}.foot = '{{ foot }}'
        and shooters.foot is null
{% endfor %}
left join {{ ref("height_preferences") }} as heights on shooters.player_id = heights.player_id
cross join typical_height
cross join fit
order by shooters.place
{% endmacro %}
