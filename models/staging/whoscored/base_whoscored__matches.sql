{{ config(materialized='per_file', meta={'reader': 'whoscored_matches'}) }}

{% set side %}
struct(
    teamId bigint,
    name varchar,
    formations struct(captainPlayerId bigint)[],
    players struct(
        playerId bigint, name varchar, position varchar, shirtNo integer, age integer,
        isFirstEleven boolean
    )[]
)
{% endset %}

{% set match %}
    startDate varchar,
    home {{ side }},
    away {{ side }},
    events struct(
        eventId bigint,
        teamId bigint,
        playerId bigint,
        minute integer,
        second integer,
        period struct(value integer),
        type struct(value integer),
        cardType struct(value integer),
        isShot boolean,
        isOwnGoal boolean,
        goalMouthY double,
        goalMouthZ double,
        qualifiers struct(type struct(value integer), value varchar)[]
    )[]
{% endset %}

-- A saved page holds the match under `matchCentreData`.
{% set match_or_page %}
struct({{ match }}, matchId varchar, matchCentreData struct({{ match }}))
{% endset %}

with files as (
    {{ read_new_files('whoscored', match_or_page) }}
),

matches as (
    select
        filename,
        if(document.events is null, document.matchid, null) as page_match_id,
        -- soccerdata saves `null` for a match that has no data, and its page holds that too.
        if(page_match_id is null, document is not null, document.matchcentredata is not null)
            as has_data,
        unnest(coalesce(document.matchcentredata, document::struct({{ match }})))
    from files
),

-- Each event that is used, paired with its place in the file.
relevant_events as (
    select
        * exclude (events),
        len(events) as n_events,
        list_max(list_transform(
            events, lambda e: {{ clock_minute('e.minute + 1', 'e.period.value') }}
        )) as minutes,
        list_filter(
            list_zip(events, generate_series(1, len(events))),
            lambda e: (e[1]).isshot or (e[1]).type.value in {{ used_event_types() }}
            or list_has_any(
                list_transform((e[1]).qualifiers, lambda q: q.type.value), {{ foot_qualifiers() }}
            )
        ) as events
    from matches
)

select
    filename,
    page_match_id,
    if(
        has_data and (n_events is null or home.teamid is null or away.teamid is null),
        error(filename || ' is not a WhoScored match: it lacks "events", "home" or "away".'),
        has_data
    ) as is_played,
    try_cast(left(startdate, 10) as date) as match_date,
    [home, away] as sides,
    list_transform(sides, lambda side: { 'id': side.teamid::varchar, 'name': side.name }) as teams,
    n_events,
    minutes,
    list_transform(events, lambda e: {
        'source_row': e[2],
        'event_id': (e[1]).eventid,
        'source_team_id': (e[1]).teamid::varchar,
        'source_player_id': (e[1]).playerid::varchar,
        'minute': (e[1]).minute,
        'second': (e[1]).second,
        'period': (e[1]).period.value,
        'type': (e[1]).type.value,
        'card': (e[1]).cardtype.value,
        'is_shot': coalesce((e[1]).isshot, false),
        'is_own_goal': coalesce((e[1]).isowngoal, false),
        'goal_mouth_y': (e[1]).goalmouthy,
        'goal_mouth_z': (e[1]).goalmouthz,
        'qualifiers': list_transform(
            (e[1]).qualifiers, lambda q: { 'code': q.type.value, 'value': q.value }
        )
    }) as events
from relevant_events
