{#
    Who of the kicking side was on the pitch at each kick, in the shape of stg_<source>__on_pitch.

    kicks:    source, source_file, source_row, source_match_id, source_team_id, moment
    changes:  source_match_id, source_team_id, source_player_id, moment, is_on
    squads:   source_match_id, source_player_id, player_name, player_full_name, is_keeper

    A moment is anything that orders a match. A player is on if his last change before the kick
    put him on; a starter's first change comes before every kick.
#}
{% macro replay_lineups(kicks, changes, squads) -%}
    select
        replayed.source,
        replayed.source_file,
        replayed.source_row,
        replayed.source_player_id,
        squad.player_name,
        squad.player_full_name,
        coalesce(squad.is_keeper, false) as is_keeper
    from (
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
    ) as replayed
    left join {{ squads }} as squad
        on
            replayed.source_match_id = squad.source_match_id
            and replayed.source_player_id = squad.source_player_id
{%- endmacro %}
