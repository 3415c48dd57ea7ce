{#
    The rows of `relation` with `competition`: its `competition_name`, and its `country_name` too
    where leagues of several countries have that name.
#}
{% macro with_league_countries(relation) -%}
    {#- Where such a name needs no country beside it. #}
    {%- set best_known = [
        ('Premier League', 'England'),
        ('La Liga', 'Spain'),
        ('Primera División', 'Spain'),
        ('Serie A', 'Italy'),
        ('Bundesliga', 'Germany'),
        ('1. Bundesliga', 'Germany'),
        ('Ligue 1', 'France'),
        ('Champions League', 'Europe'),
    ] %}
    select
        given.*,
        given.competition_name || if(
            given.country_name != coalesce(best_known.country_name, given.country_name)
            or (
                best_known.country_name is null
                and min(given.country_name) over namesakes != max(given.country_name) over namesakes
            ),
            coalesce(' (' || given.country_name || ')', ''),
            ''
        ) as competition
    from {{ relation }} as given
    left join (values {{ best_known | join(', ') }}) as best_known (competition_name, country_name)
        on given.competition_name = best_known.competition_name
    window namesakes as (partition by given.competition_name)
{%- endmacro %}
