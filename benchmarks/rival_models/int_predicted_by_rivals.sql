{% for task, predictions, held_out in [
    ('goal', ref('predicted_by_original_conversion'), ref('int_held_out_goals')),
    ('taker_choice', ref('predicted_by_selection'), ref('int_held_out_candidates')),
] %}
    select
        '{{ task }}' as task,
        asked.population,
        'published' as predictor,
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
