{% for task, predictor, predictions, held_out in [
    ('goal', 'spotkick', ref('predicted_by_conversion'), ref('int_held_out_goals')),
    ('goal', 'published', ref('predicted_by_original_conversion'), ref('int_held_out_goals')),
    ('wrong_way', 'spotkick', ref('predicted_by_wrong_way'), ref('int_held_out_wrong_ways')),
    ('placement', 'spotkick', ref('predicted_by_placement'), ref('int_held_out_placements')),
    ('height', 'spotkick', ref('predicted_by_height'), ref('int_held_out_heights')),
    ('taker_choice', 'spotkick', ref('predicted_by_choice'), ref('int_held_out_candidates')),
    ('taker_choice', 'published', ref('predicted_by_selection'), ref('int_held_out_candidates')),
] %}
    select
        '{{ task }}' as task,
        asked.population,
        '{{ predictor }}' as predictor,
        asked.case_id,
        asked.event,
        asked.happened,
        {% if task == 'taker_choice' %}
            -- Exactly one of the candidates takes it, which `selection` does not know.
            given.probability / sum(given.probability) over (partition by asked.case_id)
                as probability
        {% else %}
            given.probability
        {% endif %}
    from {{ predictions }} as given
    inner join {{ held_out }} as asked
        on given.fold = asked.fold and given.case_id = asked.case_id and given.event = asked.event
    {{ 'union all' if not loop.last }}
{% endfor %}
