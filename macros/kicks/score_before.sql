{#
    The score before each kick in play, as (source_file, source_row, goals_for, goals_against).

    kicks:  source_file, source_row, source_match_id, source_team_id, moment, kick_type
    goals:  source_match_id, source_team_id (of the player), moment, is_own_goal
#}
{% macro score_before(kicks, goals) -%}
    select
        kick.source_file,
        kick.source_row,
        count(*) filter (
            where (goal.source_team_id = kick.source_team_id) != goal.is_own_goal
        ) as goals_for,
        count(*) filter (
            where (goal.source_team_id = kick.source_team_id) = goal.is_own_goal
        ) as goals_against
    from {{ kicks }} as kick
    left join {{ goals }} as goal
        on kick.source_match_id = goal.source_match_id and kick.moment > goal.moment
    where kick.kick_type = 'in_play'
    group by all
{%- endmacro %}
