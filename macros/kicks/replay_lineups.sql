{#
    Who of a side was on the pitch at each kick: a row a kick and source_player_id.

    kicks:    source, source_file, source_row, source_match_id, source_team_id, moment
    changes:  source_match_id, source_team_id, source_player_id, moment, is_on

    A moment is any number that orders a match. A player is on if his last change before the kick
    put him on; a starter's first change comes before every kick.
#}
{% macro replay_lineups(kicks, changes) -%}
    select
        kick.source,
        kick.source_file,
        kick.source_row,
        kick.source_match_id,
        change.source_player_id
    from {{ kicks }} as kick
    inner join {{ changes }} as change
        on
            kick.source_match_id = change.source_match_id
            and kick.source_team_id = change.source_team_id
            and kick.moment > change.moment
    where change.source_player_id is not null
    group by all
    -- Of two changes at one moment, leaving is the later.
    having arg_max(change.is_on, (change.moment, not change.is_on))
{%- endmacro %}
