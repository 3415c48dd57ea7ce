-- From a batch in a layout, the events that are used. The others only name a player or show his
-- foot, and one row stands for all that are alike.
with laid_out as (
    select
        null::boolean as is_event,
        {% for name in text_columns %} null::varchar as {{ name }}, {% endfor %}
        null::boolean as is_home
    where false
    union all by name
    ({{ layout }})
),

judged as (
    select
        * replace (nullif(foot, '') as foot),
        try_cast(type as double) as type_number,
        is_event is true and (type_number is null or list_contains($types, type_number)) as is_used
    from laid_out
    where coalesce(match_id, player_id, type) is not null
),

reduced as (
    select
        * exclude (foot, qualifiers),
        1 as n_events,
        qualifiers as written_qualifiers,
        if(qualifiers is null, [], try({{ qualifiers }})) as all_qualifiers
    from judged
    where is_used
    union all by name
    select
        match_id, day, competition, season, team_id, team, is_home, player_id, player, position,
        if(foot is null, null, type) as type,
        [{ 'code': foot::integer, 'value': null::varchar }] as all_qualifiers,
        is_event,
        min(source_row) as source_row,
        count(is_event) as n_events
    from judged
    where not is_used
    group by all
),

typed as (
    select
        source_row,
        n_events::integer as n_events,
        day,
        competition,
        season,
        -- Web pages leave spaces that do not break.
        replace(team, chr(160), ' ') as team,
        is_home,
        replace(player, chr(160), ' ') as player_name,
        position,
        -- pandas writes a column of ids as floats if one is missing.
        {% for name, column in ids.items() %}
            regexp_replace({{ column }}, '[.,]0+$', '') as {{ name }},
        {% endfor %}
        {% for name in numbers %}
            try_cast(replace({{ name }}, ',', '.') as integer) as {{ name }}_number,
        {% endfor %}
        list_filter(all_qualifiers, lambda q: list_contains($qualifiers, q.code)) as qualifiers,
        case
            when is_event and match_id is null then 'an event has no match id.'
            when is_used is not true then null
            {% for name in ('type', 'period', 'minute') %}
                when {{ name }}_number is null then concat(
                    'the {{ name }} of an event is ', coalesce('"' || {{ name }} || '"', 'missing'),
                    ', which is not understood.'
                )
            {% endfor %}
            when len(list_filter(all_qualifiers, lambda q: q.code is null)) is distinct from 0
                then concat('these qualifiers cannot be read: ', left(written_qualifiers, 60))
            when player_id is not null and team_id is null then 'a player has no team id.'
        end as fault
    from reduced
)

select * rename ({% for name in numbers %} {{ name }}_number as {{ name }}, {% endfor %})
from typed
order by source_row, source_match_id, is_home
