{#
    The rows of `relation`, with `match_date` as at the ground. Where Opta gives only London's time,
    a kick-off in its small hours is the evening before in the Americas, and that day in the East.
#}
{% macro with_local_days(relation) -%}
    select
        * replace (
            match_date - ((
                kick_off_hour < 6
                and not regexp_matches(
                    concat(competition_name, ' ', country_name),
                    '(?i)austral|a-league|zealand|oceania|\b[ao]fc\b|asia|japan|j.league|korea|chin'
                )
                -- Nobody in the Americas kicks off in London's morning.
                and count(*) filter (kick_off_hour between 6 and 11)
                over (partition by competition, season_name) = 0
            ) is true)::integer as match_date
        )
    from {{ relation }}
{%- endmacro %}

{#
    F24 files a league that runs from spring to autumn under two years too. Its dates show it: it is
    under way by May, or has played more rounds than one that began in the summer could have.
#}
{% macro season_or_calendar_year() -%}
    {%- set year = "try_cast(regexp_extract(season_name, '^Season (\\d{4})/', 1) as integer)" %}
    {%- set season = 'over (partition by competition, season_name)' %}
    if(
        bool_or(
            match_date < make_date({{ year }}, 5, 15)
            or try_cast(matchday as integer) > 4 + (match_date - make_date({{ year }}, 6, 1)) / 7
        ) {{ season }}
        and year(max(match_date) {{ season }}) = {{ year }},
        {{ year }}::varchar,
        season_name
    )
{%- endmacro %}
