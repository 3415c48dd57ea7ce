{% for name, (task, held_out) in backtested_models().items() %}
    select
        '{{ task }}' as task,
        asked.population,
        'spotkick' as predictor,
        asked.case_id,
        asked.event,
        asked.happened,
        given.probability
    from {{ ref('finished_predictions') }} as given
    inner join {{ ref(held_out) }} as asked
        on given.fold = asked.fold and given.case_id = asked.case_id and given.event = asked.event
    where given.model = '{{ name }}'
    {{ 'union all' if not loop.last }}
{% endfor %}
