{#
    The rows of `staged`, each with its competition's common name, and with `season_year`,
    `population` and `is_youth` filled in where the source does not say. Adds
    `is_population_assumed`.
#}
{% macro with_match_context(staged) -%}
    with supplied as (
        select distinct
            source,
            competition
        from {{ staged }}
    ),

    -- Judged once a competition, not once a row.
    competitions as (
        select
            supplied.source,
            supplied.competition as supplied_name,
            coalesce(known.competition, supplied.competition) as competition,
            {{ is_womens_competition('supplied.competition') }}
            or {{ is_womens_competition('known.competition') }} as is_womens,
            {{ is_youth_competition('supplied.competition') }} as is_youth
        from supplied
        left join {{ ref('competition_names') }} as known
            on supplied.source = known.source and supplied.competition = known.supplied_name
    )

    select
        given.* replace (
            competitions.competition as competition,
            coalesce(given.season_year, year(given.match_date))::integer as season_year,
            coalesce(given.population, if(competitions.is_womens, 'women', 'men')) as population,
            (
                given.is_youth or competitions.is_youth
                -- Some cups draw senior sides against youth teams, so his own team decides.
                or {{ is_youth_team('coalesce(given.team, given.opponent)') }}
            ) is true as is_youth
        ),
        given.population is null as is_population_assumed
    from {{ staged }} as given
    left join competitions
        on given.source = competitions.source and given.competition = competitions.supplied_name
{%- endmacro %}
