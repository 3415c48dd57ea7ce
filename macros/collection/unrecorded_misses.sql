{# The source and kick_id of the `records` whose season probably lacks misses. #}
{% macro unrecorded_misses(records) -%}
    {#- At a half, so many lucky seasons go that fewer remain than chance gives. #}
    {%- set least_chance = 0.6 %}
    with {{ seasons_of_collections(records) }},

    judged as (
        select
            unnest(list(seasons.season_id)) as season_id,
            unnest(spotkick_chances_of_fault(
                list(seasons.series_id), list(seasons.n_kicks), list(seasons.n_misses),
                list(seasons.player_variance), collections.player_variance
            )) as chance
        from seasons
        inner join collections using (collection_id)
        group by collection_id, collections.player_variance
    )

    select distinct
        source,
        kick_id
    from numbered
    inner join judged using (season_id)
    where chance > {{ least_chance }}
{%- endmacro %}
