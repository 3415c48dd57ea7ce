{#
    Yields `numbered`, the `records` with the ids of their collection, series and season, and the
    tallies `collections` and `seasons`, each with the variance that its players give its rate.
#}
{% macro seasons_of_collections(records) -%}
    collected as (
        select
            *,
            log as collection,
            dense_rank() over (order by log, population, kick_type) as collection_id
        from {{ records }}
    ),

    -- Where keepers are the rule, the kicks without one came some other way, and are one series.
    in_series as (
        select
            *,
            keeper is null and avg((keeper is null)::integer) over (partition by collection_id) < 0.5
                as is_stray
        from collected
    ),

    numbered as materialized (
        select
            *,
            dense_rank() over (order by collection_id, is_stray, if(is_stray, null, competition))
                as series_id,
            dense_rank() over (order by collection_id, is_stray, competition, season) as season_id
        from in_series
    ),

    kicks as (
        select
            *,
            {{ player_covariance('collection_id', star='taker') }} as covariance_in_collection,
            {{ player_covariance('season_id', star='taker') }} as covariance_in_season
        from ({{ once_each('numbered') }})
    ),

    collections as (
        select
            collection_id,
            {{ variance_from_players('covariance_in_collection') }} as player_variance
        from kicks
        group by collection_id
    ),

    seasons as (
        select
            collection_id,
            series_id,
            season_id,
            count(*) as n_kicks,
            count(*) filter (where not is_goal) as n_misses,
            {{ variance_from_players('covariance_in_season') }} as player_variance
        from kicks
        group by all
    )
{%- endmacro %}
