{# The rows of `relation`, with `name_key` and `team_key` of a `player`: an id, Name or Name@Team. #}
{% macro with_player_keys(relation) -%}
    select
        *,
        split_part(regexp_replace(player, '^name:(men|women):', ''), '@', 1) as named_player,
        nullif(split_part(player, '@', 2), '') as named_team,
        {{ name_key('named_player') }} as name_key,
        {{ team_key('named_team') }} as team_key
    from {{ relation }}
{%- endmacro %}
