{#
    One part of the shape that every feed is brought to, from all feeds. Each row has a `source`,
    and a feed leaves out the other columns that it lacks. models/staging/feeds/_feeds.yml says
    what they mean.
#}
{% macro from_feeds(part) -%}
    {%- set shape = {
        'matches': 'source_file source_match_id match_date future_date competition season
            season_year population is_youth minutes teams home_team_id',
        'players': 'source_player_id player_name player_full_name position stated_foot nationality
            birth_year',
        'lineups': 'source_match_id source_team_id source_player_id is_starter needs_a_name
            player_name player_full_name position position_detail shirt is_captain n_left n_right
            nationality earliest_birth_year',
        'events': 'source_match_id source_team_id moment clock_minute player_on player_off
            goes_in_goal is_goal is_own_goal',
        'kicks': 'source_file source_row source_match_id source_team_id moment is_shootout minute
            source_taker_id source_keeper_id later_keeper_id outcome foot x_m z_m goal_line_x_m
            goal_line_z_m shot_zone shot_height dive_zone',
    } -%}
    (
        {%- for folder in ('opta_coded', 'statsbomb', 'wyscout') %}
            select
                source,
                {{ match_key() ~ ' as match_key,' if part != 'players' }}
                columns('^({{ shape[part].split() | join("|") }})$')
            from {{ ref('stg_' ~ folder ~ '__' ~ part) }}
            {{ 'union all by name' if not loop.last }}
        {%- endfor %}
    )
{%- endmacro %}

{# Two feeds may give one id to different matches. #}
{% macro match_key() -%}
    source || ':' || source_match_id
{%- endmacro %}

{# Two columns: the names of one of a match's `teams`, and of the other. #}
{% macro team_and_opponent(teams, team_id) -%}
    list_filter({{ teams }}, lambda side: side.id = {{ team_id }})[1].name as team,
    list_filter({{ teams }}, lambda side: side.id != {{ team_id }})[1].name as opponent
{%- endmacro %}

{# Minutes gone on a clock that stands still in added time. Null outside the four periods of play. #}
{% macro clock_minute(minute, period) -%}
    if({{ period }} between 1 and 4, least({{ minute }}, [45, 90, 105, 120][{{ period }}]), null)
{%- endmacro %}
