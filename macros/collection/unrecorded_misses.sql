{#
    The source and kick_id of the `records` whose season probably lacks misses.

    A mixture with three tiers, summed exactly over a grid:

      a collection   has a kind (see collection_kinds) and a level, the rate of its whole seasons;
      a series       (a competition) has a share of faulty seasons, drawn as the kind says;
      a season       is whole, and scores near the level, or faulty, and scores about 96%.

    So eight goals from eight are luck in a competition that records its misses, and a fault in one
    that seldom does.
#}
{% macro unrecorded_misses(records) -%}
    {#- In log-odds. The usual level is 78%. #}
    {%- set usual_level, level_sd, season_sd = 1.25, 0.2, 0.1 %}
    {#- Young sides score far less than usual, but no league far more: only its players, by up to
        3 of their sds, can lift a level above 82.5%. #}
    {%- set most_above_usual, most_player_sds = 0.3, 3 %}
    {#- The Beta distribution of a faulty season's share of misses. #}
    {%- set faulty_misses, faulty_goals = 0.8, 18 %}
    {#- At a half, so many lucky seasons go that fewer remain than chance gives. #}
    {%- set least_chance = 0.6 %}
    with {{ seasons_of_collections(records) }},

    -- z is the level in sds from the usual one.
    seasons_by_level as (
        select
            seasons.*,
            steps.i / 4 as z,
            z * sqrt({{ level_sd }} ** 2 + collections.player_variance) as above_usual,
            1 / (1 + exp({{ usual_level }} + above_usual)) as miss_rate,
            -- What the players add to the level is not added to each season again.
            1 / (miss_rate * (1 - miss_rate) * (
                {{ season_sd }} ** 2
                + greatest(seasons.player_variance - collections.player_variance, 0)
            )) as concentration
        from seasons
        inner join collections using (collection_id)
        cross join range(-16, 17) as steps (i)
        where above_usual <= 1e-9 + sqrt(
            {{ most_above_usual }} ** 2 + {{ most_player_sds }} ** 2 * collections.player_variance
        )
    ),

    evidence as materialized (
        select
            collection_id,
            series_id,
            season_id,
            z,
            exp(greatest(-600, least(
                600,
                {{ log_beta_binomial('miss_rate * concentration', '(1 - miss_rate) * concentration') }}
                - {{ log_beta_binomial(faulty_misses, faulty_goals) }}
            ))) as whole_to_faulty
        from seasons_by_level
    ),

    kinds as (
        select * from ({{ collection_kinds() }})
        where share_prior > 0
    ),

    series_by_share as (
        select
            collection_id,
            series_id,
            z,
            share,
            sum(ln(share + (1 - share) * whole_to_faulty)) as log_likelihood
        from evidence
        cross join (select distinct share from kinds)
        group by all
    ),

    series_by_kind as materialized (
        select
            collection_id,
            series_id,
            z,
            kind,
            kind_prior,
            list(share order by share) as shares,
            list(ln(share_prior) + log_likelihood order by share) as log_joints,
            list_max(log_joints) + ln(list_sum(
                list_transform(log_joints, lambda each: exp(each - list_max(log_joints)))
            )) as log_marginal
        from series_by_share
        inner join kinds using (share)
        group by collection_id, series_id, z, kind, kind_prior
    ),

    collection_weights as (
        select
            collection_id,
            z,
            kind,
            ln(kind_prior) - z ** 2 / 2 + sum(log_marginal) as log_joint,
            exp(log_joint - max(log_joint) over (partition by collection_id)) as weight
        from series_by_kind
        group by collection_id, z, kind, kind_prior
    ),

    series_weights as (
        select
            series_id,
            z,
            unnest(shares) as share,
            weight * exp(unnest(log_joints) - log_marginal) as weight
        from series_by_kind
        inner join collection_weights using (collection_id, z, kind)
        where collection_weights.weight > 1e-9
    ),

    faulty as (
        select season_id
        from evidence
        inner join series_weights using (series_id, z)
        group by season_id
        having weighted_avg(share / (share + (1 - share) * whole_to_faulty), weight)
            > {{ least_chance }}
    )

    select distinct
        source,
        kick_id
    from numbered
    semi join faulty using (season_id)
{%- endmacro %}


{# Each kind of collection, its prior chance, and the chance of each share of faulty seasons in a series. #}
{% macro collection_kinds() -%}
    select
        kind,
        kind_prior::double as kind_prior,
        unnest([0, 0.15, 0.4, 0.75, 1]::double[]) as share,
        unnest(share_priors::double[]) as share_prior
    from (
        values
        ('careful', 0.99, [0.9985, 0.0005, 0.0003, 0.0002, 0.0005]),
        ('with lapses', 0.005, [0.92, 0.04, 0.02, 0.01, 0.01]),
        ('patchy', 0.003, [0.3, 0.2, 0.2, 0.2, 0.1]),
        ('list of scorers', 0.002, [0, 0, 0, 0, 1])
    ) as priors (kind, kind_prior, share_priors)
{%- endmacro %}


{# The log chance of a season's very sequence of n_misses in n_kicks, if its miss rate is Beta(a, b). #}
{% macro log_beta_binomial(a, b) -%}
    (
        lgamma(n_misses + {{ a }}) + lgamma(n_kicks - n_misses + {{ b }})
        - lgamma(n_kicks + {{ a }} + {{ b }})
        - lgamma({{ a }}) - lgamma({{ b }}) + lgamma({{ a }} + {{ b }})
    )
{%- endmacro %}
