{{ config(materialized='per_file', meta={'reader': 'wyscout_events'}) }}

-- subEventId is sometimes an empty string.
{% set event %}
struct(
    matchId varchar,
    teamId varchar,
    playerId varchar,
    eventId integer,
    subEventId varchar,
    matchPeriod varchar,
    eventSec double,
    tags struct(id integer)[]
)
{% endset %}

-- A file holds a whole season, so it is streamed an event at a time.
with records as (
    {{ read_new_files('wyscout', event, format='array') }}
),

events as (
    select
        filename,
        row_number() over () as position,
        unnest(document),
        list_transform(document.tags, lambda tag: tag.id) as tag_ids
    from records
)

select
    filename,
    if(
        count(matchid) < count(*) or count(eventid) < count(*),
        error(filename || ' is not a Wyscout events file: an event lacks "matchId" or "eventId".'),
        min(position)
    ) as first_position,
    -- Penalties (35), save attempts (9), goals (101), own goals (102) and either foot (401, 402).
    list({
        'position': position,
        'source_match_id': matchid,
        'source_team_id': teamid,
        'source_player_id': nullif(playerid, '0'),
        'is_penalty': subeventid = '35',
        'is_save_attempt': eventid = 9,
        'period': matchperiod,
        'seconds': eventsec,
        'tags': tag_ids
    }) filter (
        where subeventid = '35' or eventid = 9 or list_has_any(tag_ids, [101, 102, 401, 402])
    ) as events
from events
group by filename
