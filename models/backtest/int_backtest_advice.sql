{% set habits = {
    'placement': ('int_held_out_placements', placement_zones()),
    'height': ('int_held_out_heights', height_zones()),
} %}

with
{% for task, (held_out, zones) in habits.items() %}
    of_{{ task }} as (
        select
            asked.population,
            asked.kick_id,
            '{{ task }}' as task,
            {% for zone in zones %}
                coalesce(max(list_sum([record.{{ zone }} for record in asked.records])), 0)
                    as n_{{ zone }},
                {% for reading, prefix in [('printed', ''), ('typical', 'typical_')] %}
                    any_value(given.probability) filter (
                        where asked.reading = '{{ reading }}' and asked.event = '{{ zone }}'
                    ) as {{ prefix }}prob_{{ zone }},
                {% endfor %}
            {% endfor %}
            any_value(asked.source) as drawing,
            any_value(asked.zone) as event
        from {{ ref(held_out) }} as asked
        inner join {{ ref('int_predicted_by_models') }} as given
            on asked.case_id = given.case_id and asked.event = given.event
        where given.task = '{{ task }}'
        group by asked.population, asked.kick_id
    ),
{% endfor %}

watched as (
    select
        timed.population,
        timed.kick_id,
        timed.taker_id,
        timed.asked_on,
        timed.known_on,
        timed.source,
        kicks.taker_waits
    from {{ ref('int_timed_kicks') }} as timed
    inner join {{ ref('kicks') }} as kicks on timed.kick_id = kicks.kick_id
    where kicks.taker_waits is not null
),

waits as (
    {{ known_before('watched', {
        'n_waited': ('taker_waits::integer', 'taker_id'),
        'n_did_not_wait': ('(not taker_waits)::integer', 'taker_id'),
    }) }}
),

known as (
    select
        *,
        {{ dive_call() }} as called_zone
    from of_placement
    union all by name
    select * from of_height
    union all by name
    select
        population,
        kick_id,
        'waiting' as task,
        source as drawing,
        if(taker_waits, 'waited', 'did_not_wait') as event,
        n_waited,
        n_did_not_wait
    from waits
)

select
    known.population,
    known.task,
    known.kick_id,
    kicks.taker_id,
    known.drawing,
    known.event,
    known.called_zone,
    [held.label for held in {{ labels_that_hold() }}] as labels
from known
inner join {{ ref('kicks') }} as kicks on known.kick_id = kicks.kick_id
