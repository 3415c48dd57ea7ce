{{ config(materialized='per_file', meta={'reader': 'whoscored_matches'}) }}

{% set side %}
struct(
    teamId bigint,
    name varchar,
    players struct(playerId bigint, name varchar, position varchar, isFirstEleven boolean)[]
)
{% endset %}

{% set match %}
struct(
    startDate varchar,
    home {{ side }},
    away {{ side }},
    events struct(
        eventId bigint,
        teamId bigint,
        playerId bigint,
        minute integer,
        period struct(value integer),
        type struct(value integer),
        cardType struct(value integer),
        isShot boolean,
        isOwnGoal boolean,
        goalMouthY double,
        goalMouthZ double,
        qualifiers struct(type struct(value integer), value varchar)[]
    )[]
)
{% endset %}

with files as (
    {{ read_new_files(match) }}
),

matches as (
    select
        filename,
        -- soccerdata saves `null` for a match that has no data.
        document is not null as has_data,
        unnest(document)
    from files
),

plain_events as (
    select
        * exclude (events),
        list_transform(events, lambda event, place: {
            'moment': place,
            'event_id': event.eventid,
            'source_team_id': event.teamid::varchar,
            'source_player_id': event.playerid::varchar,
            'minute': event.minute,
            'period': event.period.value,
            'type': event.type.value,
            'card': event.cardtype.value,
            'is_shot': coalesce(event.isshot, false),
            'is_own_goal': coalesce(event.isowngoal, false),
            'goal_mouth_y': event.goalmouthy,
            'goal_mouth_z': event.goalmouthz,
            'qualifiers': list_transform(event.qualifiers, lambda q: q.type.value),
            'qualifier_values': list_transform(event.qualifiers, lambda q: q.value)
        }) as events
    from matches
)

select
    filename,
    if(
        has_data and (events is null or home.teamid is null or away.teamid is null),
        error(filename || ' is not a WhoScored match: it lacks "events", "home" or "away".'),
        has_data
    ) as has_data,
    try_cast(left(startdate, 10) as date) as match_date,
    home,
    away,
    len(events) as n_events,
    -- Shots with the Penalty qualifier; goals, cards, substitutions, and keepers facing a penalty.
    list_filter(
        events,
        lambda event: (event.is_shot and 9 in event.qualifiers) or event.type in (16, 17, 18, 19, 58)
    ) as events
from plain_events
