{#
    Opta's matches, each with one `competition`, `match_date` and `season_as_written`, whichever of
    its feeds it comes in.
#}
{% macro with_optas_calendar(matches) -%}
    {%- set year = "try_cast(regexp_extract(season_name, '^Season (\\d{4})/', 1) as integer)" %}
    with short_named as (
        {{ with_league_countries(matches) }}
    ),

    -- F24 has only a competition's long name, and MA3 both.
    both_names as (
        select long_competition_name, min(competition) as competition
        from short_named
        group by long_competition_name
    ),

    named as (
        select
            given.* replace (
                coalesce(
                    known.competition,
                    if(given.feed = 'F24', both_names.competition, null),
                    given.competition
                ) as competition
            )
        from short_named as given
        left join {{ ref('competition_names') }} as known
            on
                known.source = 'opta'
                and coalesce(given.long_competition_name, given.competition_name)
                = known.supplied_name
                and (given.long_competition_name is not null or given.country_name is null)
        left join both_names on given.competition_name = both_names.long_competition_name
    ),

    -- Where Opta gives only London's time, a kick-off in its small hours is the evening before in
    -- the Americas, and that day in the East.
    dated as (
        select
            * replace (
                match_date - ((
                    kick_off_hour < 6
                    and not regexp_matches(
                        concat(competition_name, ' ', country_name),
                        '(?i)austral|a-league|zealand|oceania|\b[ao]fc\b|asia|japan|j.league|korea|chin'
                    )
                    -- Nobody in the Americas kicks off in London's morning.
                    and count(*) filter (kick_off_hour between 6 and 11) over season = 0
                ) is true)::integer as match_date
            )
        from named
        window season as (partition by competition, season_name)
    )

    -- F24 files a league that runs from spring to autumn under two years too. Its dates show it: it
    -- is under way by May, or has played more rounds than one that began in the summer could have.
    select
        *,
        '' as scope,
        if(
            bool_or(
                match_date < make_date({{ year }}, 5, 15)
                or try_cast(matchday as integer) > 4 + (match_date - make_date({{ year }}, 6, 1)) / 7
            ) over season
            and year(max(match_date) over season) = {{ year }},
            {{ year }}::varchar,
            season_name
        ) as season_as_written
    from dated
    window season as (partition by competition, season_name)
{%- endmacro %}
