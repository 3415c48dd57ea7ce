{# The columns `name_key` and `team_key` of a player as a user names him: an id, Name or Name@Team. #}
{% macro player_keys(player) -%}
    {{ name_key("split_part(regexp_replace(" ~ player ~ ", '^name:(men|women):', ''), '@', 1)") }}
        as name_key,
    {{ team_key("nullif(split_part(" ~ player ~ ", '@', 2), '')") }} as team_key
{%- endmacro %}
