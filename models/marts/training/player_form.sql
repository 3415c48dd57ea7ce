with records as (
    select
        population,
        role,
        player_id,
        if(kick_type = 'training', 'training', 'matches') as rests_on,
        count(*)::integer as n_kicks,
        min(match_date) as first_date,
        max(match_date) as last_date,
        ln((count_if(is_goal) + 3) / (count_if(not is_goal) + 1)) as level
    from (
        unpivot {{ counted_kicks(ref('kicks')) }}
        on taker_id as taker, keeper_id as keeper into name role value player_id
    )
    group by population, role, player_id, rests_on
    qualify row_number() over (partition by role, player_id order by n_kicks desc, rests_on asc) = 1
),

changes as (
    select
        'training' as rests_on,
        population,
        split_part(quantity, '_', 1) as role,
        label as player_id,
        {% for statistic in ['lower', 'median', 'upper'] %}
            any_value({{ statistic }}) filter (where ends_with(quantity, 'change'))
                as {{ statistic }},
        {% endfor %}
        any_value(mean) filter (where ends_with(quantity, 'changed')) as prob_changed
    from ({{ estimates_of('training') }})
    where regexp_matches(quantity, 'changed?$')
    group by population, role, label
    union all by name
    select
        'matches' as rests_on,
        *
    from {{ ref('match_form') }}
),

-- More goals are an improvement for a taker, and the reverse for a keeper.
in_points as (
    select
        records.*,
        if(records.role = 'taker', 1, -1) as direction,
        {% for statistic in ['lower', 'median', 'upper'] %}
            {% set half = 'coalesce(own.' ~ statistic ~ ', anyone.' ~ statistic ~ ') / 2' %}
            direction * (
                {{ chance_from('records.level + ' ~ half) }}
                - {{ chance_from('records.level - ' ~ half) }}
            ) as at_{{ statistic }},
        {% endfor %}
        coalesce(own.prob_changed, anyone.prob_changed) as prob_changed
    from records
    left join changes as own
        on
            records.rests_on = own.rests_on
            and records.role = own.role
            and records.player_id = own.player_id
    left join changes as anyone
        on
            records.rests_on = anyone.rests_on
            and records.population = anyone.population
            and anyone.player_id is null
    where coalesce(own.median, anyone.median) is not null
)

select
    in_points.population,
    in_points.player_id,
    players.player_name,
    in_points.role,
    in_points.at_median as change,
    least(in_points.at_lower, in_points.at_upper) as lower,
    greatest(in_points.at_lower, in_points.at_upper) as upper,
    case
        when lower > 0 then 'improving'
        when upper < 0 then 'slipping'
        when in_points.prob_changed < 0.4 then 'cannot tell'
        else if(change > 0, 'perhaps improving', 'perhaps slipping')
    end as verdict,
    in_points.prob_changed,
    in_points.rests_on,
    in_points.n_kicks,
    in_points.first_date,
    in_points.last_date
from in_points
inner join {{ ref('players') }} as players on in_points.player_id = players.player_id
order by in_points.population asc, in_points.role desc, change desc, in_points.player_id asc
