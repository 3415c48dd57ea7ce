{#
    The source and kick_id of the `records` in collections that score too seldom to be whole.

    Rates are compared as 2 asin(sqrt(rate)), where chance adds 1 / n to the variance at any rate,
    and a variance in log-odds is worth rate * (1 - rate) times as much.
#}
{% macro picked_for_saves(records) -%}
    {%- set fewest_kicks = 20 %}
    {%- set usual_rate = 0.75 %}
    {#- Between levels of football, in log-odds: 19 in 20 score between 65% and 83%. #}
    {%- set level_sd = 0.25 %}
    {#- However many kicks show it, a rate above this may be a young side's. #}
    {%- set lowest_honest_rate = 0.55 %}
    {%- set sds_below = 3.5 %}
    with collected as (
        -- A sheet of saves would be hidden among the others of its log.
        select
            *,
            if(count(*) over (partition by source) < {{ fewest_kicks }}, log, source) as collection
        from {{ records }}
    ),

    kicks as (
        select
            *,
            {{ player_covariance('collection, population', star='keeper') }} as covariance
        from ({{ once_each('collected') }})
    ),

    tallies as (
        select
            collection,
            population,
            count(*) as n_kicks,
            avg(is_goal::integer) as rate,
            {{ level_sd }} ** 2 + {{ variance_from_players('covariance') }} as variance
        from kicks
        group by collection, population
    ),

    too_low as (
        select * from tallies
        where
            n_kicks >= {{ fewest_kicks }}
            and rate < {{ lowest_honest_rate }}
            and 2 * (asin(sqrt({{ usual_rate }})) - asin(sqrt(rate)))
            > {{ sds_below }} * sqrt(1 / n_kicks + {{ usual_rate * (1 - usual_rate) }} * variance)
    )

    select distinct
        source,
        kick_id
    from collected
    semi join too_low using (collection, population)
{%- endmacro %}
