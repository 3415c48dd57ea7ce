{#- Each feature is measured from its mean where it is known, and is zero elsewhere. So a kick that
    lacks a foot or a score takes no side, and being on record is not mistaken for an effect. #}

with kicks as (
    {{ circumstances_with_steps() }}
)

select
    population,
    'all' as fold,
    collection,
    -- A handful of kicks says next to nothing of a taker, and his effect would only slow the fit.
    if(count(*) over (partition by taker_id) >= 5, taker_id, null) as taker_id,
    keeper_id,
    if(kick_type = 'shootout', keeper_id, null) as shootout_keeper_id,
    shootout_side,
    {% for question, (factor, level, _, _, _) in contrasts().items() %}
        {{ centred('(' ~ factor ~ " = '" ~ level ~ "')::integer", 'population') }}
            as {{ question }},
    {% endfor %}
    -- In decades, and within a collection: a generous league that joins late is no trend.
    {% for question, year in trends().items() %}
        {{ centred(year ~ ' / 10', 'population, collection, kick_type') }} as {{ question }},
        {% set is_after = '(season_year >= ' ~ step_of(question) ~ '_year)::integer' %}
        {{ centred(is_after, 'population, collection, kick_type') }} as {{ step_of(question) }},
    {% endfor %}
    -- Everyone is a novice in the year that the records start. That drift is taken out, or allowing
    -- for experience would make a falling trend.
    {% for feature in ['standing', 'experience'] %}
        round(
            {{ centred(feature, 'population') }}
            - {{ centred(feature, 'population, collection, kick_type') }}
            + {{ centred(feature, 'population, collection, kick_type, season_year') }},
            1
        ) as {{ feature }},
    {% endfor %}
    is_goal as success
from kicks
window own as (partition by population)
-- With no question that its kicks can answer, a population is not worth a fit.
qualify
    bool_or(kick_type = 'shootout') over own
    or count(distinct season_year) over own > 1
    {% for factor, level, other, _, _ in contrasts().values() %}
        or (
            bool_or({{ factor }} = '{{ level }}') over own
            and bool_or({{ factor }} = '{{ other }}') over own
        )
    {% endfor %}
