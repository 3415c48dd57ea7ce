{{ config(materialized='per_file', meta={'reader': 'statsbomb_events'}) }}

{% set named = 'struct(id bigint, name varchar)' %}

{% set events %}
struct(
    id varchar,
    "index" integer,
    period integer,
    minute integer,
    type {{ named }},
    team {{ named }},
    player {{ named }},
    position {{ named }},
    location double[],
    related_events varchar[],
    shot struct(
        type {{ named }}, outcome {{ named }}, body_part {{ named }}, end_location double[]
    ),
    pass struct(body_part struct(name varchar)),
    clearance struct(body_part struct(name varchar)),
    tactics struct(
        lineup struct(player {{ named }}, position {{ named }}, jersey_number integer)[]
    ),
    substitution struct(replacement {{ named }}),
    foul_committed struct(card {{ named }}),
    bad_behaviour struct(card {{ named }}),
    player_off struct(permanent boolean)
)[]
{% endset %}

with files as (
    {{ read_new_files('statsbomb', events) }}
),

plain_events as (
    select
        filename,
        list_transform(document, lambda event: {
            'event_id': event.id,
            'moment': event.index,
            'period': event.period,
            'minute': event.minute,
            'type': event.type.id,
            'source_team_id': event.team.id::varchar,
            'team': event.team.name,
            'source_player_id': event.player.id::varchar,
            'player_name': event.player.name,
            'position_id': event.position.id,
            'is_penalty': coalesce(event.shot.type.id = 88, false),
            'outcome': event.shot.outcome.name,
            'body_part': coalesce(
                event.shot.body_part.name, event.pass.body_part.name, event.clearance.body_part.name
            ),
            'shot_from': event.location,
            'shot_to': event.shot.end_location,
            'related_events': event.related_events,
            'lineup': event.tactics.lineup,
            'player_on': event.substitution.replacement.id::varchar,
            'name_on': event.substitution.replacement.name,
            'leaves_for_good': coalesce(
                coalesce(event.foul_committed.card.name, event.bad_behaviour.card.name)
                in ('Red Card', 'Second Yellow'),
                event.player_off.permanent,
                false
            )
        }) as events
    from files
)

select
    filename,
    if(
        list_bool_or(list_transform(events, lambda event: event.moment + event.type is null)),
        error(filename || ' is not a StatsBomb events file: an event lacks "index" or "type".'),
        len(events)
    ) as n_events,
    list_max(list_transform(
        events, lambda event: {{ clock_minute('event.minute + 1', 'event.period') }}
    )) as minutes,
    -- A match has a thousand passes, so only each player's count is kept.
    {% for foot in ('Left', 'Right') %}
        list_histogram(list_transform(events, lambda event: if(
            event.body_part = '{{ foot }} Foot' and not event.is_penalty,
            event.source_player_id,
            null
        ))) as {{ foot | lower }}_foot_counts,
    {% endfor %}
    -- Substitution (19), Own Goal Against (20), Goal Keeper (23) and Starting XI (35).
    list_filter(
        events,
        lambda event: event.is_penalty or event.outcome = 'Goal' or event.leaves_for_good
        or event.type in (19, 20, 23, 35)
    ) as events
from plain_events
