{# A row a player in the lineup events of `matches`, with his place in the formation. #}
{% macro lineups_in_events(matches) -%}
    with lineup_events as (
        select * from (
            select
                source_match_id,
                teams,
                unnest(
                    list_filter(events, lambda e: e.type = {{ event_type('lineup') }}),
                    recursive := true
                )
            from {{ matches }}
        )
        qualify row_number() over (
            partition by source_match_id, source_team_id order by moment desc
        ) = 1
    ),

    players_listed as (
        select
            source_match_id,
            source_team_id,
            teams[if(source_team_id = teams[1].id, 1, 2)].name as team,
            teams[if(source_team_id = teams[1].id, 2, 1)].name as opponent,
            try_cast({{ qualifier_value('formation') }} as integer) as formation,
            {{ qualifier_value('captain') }} as captain_id,
            -- Some MA3 files name the captain by his id in F24.
            captain_id in {{ qualifier_list('players') }} as has_captain,
            unnest({{ qualifier_list('players') }}) as source_player_id,
            unnest({{ qualifier_list('role') }}) as role_number,
            try_cast(unnest({{ qualifier_list('shirts') }}) as integer) as shirt,
            try_cast(unnest({{ qualifier_list('slots') }}) as integer) as slot
        from lineup_events
    )

    select
        listed.source_match_id,
        listed.source_team_id,
        listed.team,
        listed.opponent,
        listed.source_player_id,
        {{ opta_role('listed.role_number') }} as role,
        string_split(formations.positions, ' ')[listed.slot] as position_code,
        nullif(listed.shirt, 0) as shirt,
        if(listed.has_captain, listed.source_player_id = listed.captain_id, null) as is_captain,
        coalesce(listed.slot > 0, role is not null) as is_starter
    from players_listed as listed
    left join {{ ref('opta_formations') }} as formations on listed.formation = formations.formation
    where listed.source_player_id != ''
{%- endmacro %}
