{% macro unrecorded_misses(relation) -%}
    with groups as (
        select source, competition, season, kick_type, list(kick_id) as kick_ids,
            count(*) as n, count(*) filter (where outcome != 'goal') as n_misses
        from {{ relation }}
        where outcome is not null and kick_type != 'training'
        group by all
    )
    select unnest(kick_ids) as kick_id from groups
    where n_misses < 0.12 * n and {{ chance_of_so_few_misses('n_misses', 'n') }} < 0.001
{%- endmacro %}

{# The binomial chance of at most this many misses from takers who score 80%. #}
{% macro chance_of_so_few_misses(n_misses, n_kicks) -%}
    list_sum(list_transform(
        range({{ n_misses }} + 1),
        lambda k: exp(
            lgamma({{ n_kicks }} + 1) - lgamma(k + 1) - lgamma({{ n_kicks }} - k + 1)
            + k * ln(0.2) + ({{ n_kicks }} - k) * ln(0.8)
        )
    ))
{%- endmacro %}
