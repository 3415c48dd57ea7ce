{# Minutes gone on a clock that stands still in added time. Null outside the four periods of play. #}
{% macro clock_minute(minute, period) -%}
    if({{ period }} between 1 and 4, least({{ minute }}, [45, 90, 105, 120][{{ period }}]), null)
{%- endmacro %}

{#
    A row a player who took the field, as (source_match_id, source_player_id, minutes).

    changes:  source_match_id, source_player_id, moment, minute (null after play), is_on
    matches:  source_match_id, minutes
#}
{% macro minutes_played(changes, matches) -%}
    with spells as (
        select
            change.source_match_id,
            change.source_player_id,
            change.is_on,
            least(change.minute, match.minutes) as from_minute,
            least(lead(change.minute) over in_order, match.minutes) as to_minute
        from {{ changes }} as change
        inner join {{ matches }} as match on change.source_match_id = match.source_match_id
        window in_order as (
            partition by change.source_match_id, change.source_player_id
            order by change.moment, not change.is_on
        )
    )

    select
        source_match_id,
        source_player_id,
        -- He who comes on in added time has played.
        greatest(sum(to_minute - from_minute), 1) as minutes
    from spells
    where is_on
    group by all
{%- endmacro %}
