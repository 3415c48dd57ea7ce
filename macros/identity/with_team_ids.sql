{# The rows of `int_rows`, with the ids of their two teams. #}
{% macro rows_with_team_ids() -%}
    select kicks.* exclude (team, opponent), teams.team_id, opponents.team_id as opponent_id
    from {{ ref('int_rows') }} as kicks
    left join {{ ref('int_teams') }} as teams
        on kicks.population = teams.population and kicks.team = teams.team
    left join {{ ref('int_teams') }} as opponents
        on kicks.population = opponents.population and kicks.opponent = opponents.team
{%- endmacro %}
