{#
    The rows of `relation`, where a tournament that its feed files under two years has one as its
    `season` and `season_year`. That is the first, unless it was played in the summer of the second
    and had not been put off from 2020.
#}
{% macro with_tournament_years(relation) -%}
    with judged as (
        select
            *,
            if(
                season like '%/%' and {{ is_finals_tournament('competition') }},
                if(
                    match_date >= make_date(season_year + 1, 5, 1) and season_year != 2020,
                    season_year + 1,
                    season_year
                ),
                null
            ) as tournament_year
        from {{ relation }}
    )

    select
        * exclude (tournament_year) replace (
            coalesce(tournament_year::varchar, season) as season,
            coalesce(tournament_year, season_year) as season_year
        )
    from judged
{%- endmacro %}
