{# For each taker, the dive with the best chance of no goal. `feet` overrides the feet on record. #}
{% macro dive_calls_function() %}
create or replace macro dive_calls(takers, feet := null, population := null, level := 0.95) as table
with
{% call checked_arguments({
    "takers": "varchar[]", "feet": "varchar[]", "population": "varchar", "level": "double"
}) %}
    when coalesce(len(arguments.takers), 0) not between 1 and 30
        then error('takers must list 1 to 30 players')
    when len(arguments.feet) != len(arguments.takers)
        or not list_has_all(['left', 'right'], arguments.feet)
        then error('feet must hold ''left'', ''right'' or NULL for each of the takers')
{% endcall %},

{{ identified_players(lists=["takers"]) }},

{{ fit_with_draws("'placement'", ["phi"]) }},

{{ dive_fit() }},

{{ kick_records("identified") }},

placements as ({{ zone_draws_of_identified("fit", ["dominant", "non_dominant", "centre"]) }}),

shooters as (
    select
        identified.place,
        identified.player_name,
        records.*,
        shots_left + shots_centre + shots_right as shots_seen,
        coalesce(asked.feet[identified.place], identified.foot) as foot,
        fitted.player_id as fitted_id
    from identified
    inner join records using (player_id)
    left join (select distinct player_id from placements) as fitted
        on identified.player_id = fitted.player_id
    cross join asked
),

-- A taker of unknown foot is left-footed in every other draw.
by_foot as (
    select
        player_id,
        draw,
        chance,
        case
            when zone = 'centre' then 'centre'
            when (zone = 'dominant') = coalesce(foot = 'right', draw % 2 = 0) then 'left'
            else 'right'
        end as shot
    from (
        select
            shooters.player_id,
            shooters.foot,
            zone,
            generate_subscripts(draws, 1) as draw,
            unnest(draws)::double as chance
        from shooters
        inner join placements on shooters.fitted_id is not distinct from placements.player_id
    )
),

-- The fit cannot use a taker's shots without his foot, so they are added here. A Dirichlet draw is
-- updated by weighing it Gamma(phi) against an Exponential(1) for each shot.
unfitted_shots as (
    select
        shooters.player_id,
        k.shot_zone as shot,
        draw,
        sum(-ln({{ seeded_uniform("k.kick_id, draw") }})) as weight
    from shooters
    inner join {{ counted_kicks("kicks") }} as k on shooters.player_id = k.taker_id
    cross join fit_draws
    where shooters.fitted_id is null and k.shot_zone is not null
    group by shooters.player_id, k.shot_zone, draw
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
        player_id,
        draw,
        shot,
        prior_weight * by_foot.chance + coalesce(weight, 0) as amount,
        amount / sum(amount) over (partition by player_id, draw) as shot_chance
    from by_foot
    inner join prior_weights using (player_id, draw)
    left join unfitted_shots using (player_id, draw, shot)
),

dives as (
    select
        player_id,
        draw,
        dive,
        sum(shot_chance * {{ stop_chance("shot", "dive") }}) as stops,
        stops - avg(stops) filter (where dive != 'centre') over in_draw as edge,
        stops = max(stops) over in_draw as is_best
    from shots
    inner join dive_fit_draws using (draw)
    cross join unnest(['left', 'centre', 'right']) as options (dive)
    group by player_id, draw, dive
    window in_draw as (partition by player_id, draw)
),

best_dives as (
    select
        player_id,
        dive,
        {{ mean_and_interval("edge", mean="gain") }},
        avg(is_best::double) as prob_best
    from dives cross join asked
    group by player_id, dive
    qualify row_number() over (partition by player_id order by gain desc, dive) = 1
),

splits as (
    select
        player_id,
        {% for zone in ["left", "centre", "right"] %}
        avg(shot_chance) filter (where shot = '{{ zone }}') as prob_shot_{{ zone }}
        {{- "," if not loop.last }}
        {% endfor %}
    from shots
    group by player_id
),

-- With neither foot nor shots the two sides are alike, and only noise could pick one.
calls as (
    select shooters.player_id, best_dives.* exclude (player_id)
    from shooters inner join best_dives using (player_id)
    where foot is not null or shots_seen > 0
)

select
    player_id,
    player_name,
    foot,
    case
        when coalesce(prob_best, 0) < {{ sure_enough() }} then 'either side'
        when dive = 'left' then 'right'
        when dive = 'right' then 'left'
        else 'centre'
    end as call_keeper_view,
    dive as best_dive_zone,
    gain,
    lower,
    upper,
    prob_best,
    splits.* exclude (player_id),
    shots_seen,
    fit.population,
    {{ read_as_column() }}
from shooters
inner join splits using (player_id)
left join calls using (player_id)
cross join fit
order by place
{% endmacro %}
