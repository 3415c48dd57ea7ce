{#
  For each taker, the dive to call and his labels. `feet` overrides the feet on record: it turns
  the prior round, and never the shots that were seen.
#}
{% macro dive_calls_function() %}
{% call function_head("dive_calls", {
    "takers": 60, "feet := null": "varchar[]", "population := null": "varchar", "level := 0.95": "level"
}) %}
    when len(asked.feet) != len(asked.takers)
        or not list_has_all(['left', 'right'], asked.feet)
        then error('feet must hold ''left'', ''right'' or NULL for each of the takers')
{% endcall %}

fit as materialized (from steps.fit('placement', {{ the("scope.population") }})),

dive_fit as materialized (from steps.fit('dive', {{ the("scope.population") }})),

shooters as (
    select
        identified.place,
        identified.player_id,
        identified.player_name,
        coalesce(asked.feet[identified.place], identified.foot) as foot,
        identified.foot as usual_foot
    from identified cross join asked
),

readings as materialized (from steps.readings('shooters')),

counts as (select reading, place, foot, columns('^rescaled_') from readings),

beliefs as materialized (from steps.zone_beliefs({{ rows_of("counts") }}, {{ the("fit.population") }})),

chances as materialized (
    select
        reading,
        {% for zone in placement_zones() %}
        sum(weight * expected_{{ zone }}) / sum(weight) as prob_{{ zone }},
        {% endfor %}
    from beliefs
    group by reading
),

typical as (
    select
        (select prob_centre from chances inner join readings using (reading) where place is null)
            as typical_prob_centre,
        max(h.typical_prob_low) as typical_prob_low,
        max(h.typical_prob_low_in_shootout) as typical_prob_low_in_shootout
    from {{ ref("height_preferences") }} as h inner join fit on h.population = fit.population
),

known as (
    select
        readings.*,
        chances.* exclude (reading),
        typical.*,
        coalesce(heights.prob_low, typical.typical_prob_low) as prob_low,
        coalesce(heights.prob_low_in_shootout, typical.typical_prob_low_in_shootout)
            as prob_low_in_shootout,
        coalesce(heights.n_low, 0) as n_low,
        coalesce(heights.n_kicks - heights.n_low, 0) as n_raised
    from readings
    inner join chances on readings.reading = chances.reading
    left join {{ ref("height_preferences") }} as heights on readings.player_id = heights.player_id
    cross join typical
),

-- Where his foot is unknown, a reading whose record is decisive speaks for him.
calls as (
    select
        *,
        {{ dive_call() }} as called_zone,
        {{ side_of("called_zone", "foot") }} as dive,
        {{ mirrored("dive") }} as keepers_side,
        {% for side, foot in [("left", "right"), ("right", "left")] %}
        avg(case foot when '{{ foot }}' then prob_dominant else prob_non_dominant end) over his
            as prob_{{ side }},
        max(keepers_side) filter (where foot = '{{ foot }}') over his as if_{{ foot }}_footed,
        {% endfor %}
    from known
    window his as (partition by place)
    qualify row_number() over (
        partition by place order by called_zone = 'dominant', called_zone = 'centre', foot
    ) = 1
),

advice as (
    select
        shooters.*,
        calls.* exclude (place, player_id, foot),
        shooters.foot is not null or called_zone != 'dominant' as is_called,
        {{ labels_that_hold() }} as labels
    from shooters inner join calls on shooters.place = calls.place
)

select
    advice.player_id,
    advice.player_name,
    advice.foot,
    case when is_called then keepers_side else 'either side' end as call_keeper_view,
    worths.dive as best_dive_zone,
    worths.* exclude (place, dive),
    prob_left as prob_shot_left,
    prob_centre as prob_shot_centre,
    prob_right as prob_shot_right,
    shots_seen,
    fit.population,
    {{ the("scope.read_as") }} as read_as,
    nullif(concat_ws(
        ' and ',
        case when advice.foot is not null then 'foot' end,
        case when shots_seen > 0 then 'record' end
    ), '') as rests_on,
    {% for foot in ["left", "right"] %}
    case when advice.foot is null then if_{{ foot }}_footed end as call_if_{{ foot }}_footed,
    {% endfor %}
    prob_low,
    prob_low_in_shootout,
    n_low + n_raised as heights_seen,
    labels
from advice
left join steps.dive_worths('beliefs', 'dive_fit', 'asked') as worths
    on advice.place = worths.place and advice.dive = worths.dive and advice.is_called
cross join fit
order by advice.place
{% endmacro %}
