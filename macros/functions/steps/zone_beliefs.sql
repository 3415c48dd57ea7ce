{#
  What the `placement` model makes of each of `counts`, which has a key
  `reading` and a count `rescaled_<zone>` for each zone. There is a row a draw and kind of taker,
  with a strong habit or without, and its `weight`. The centre's chance is Beta(to_centre,
  to_a_side), and the dominant side's share of the rest is Beta(to_dominant, to_non_dominant).
#}
{% macro zone_belief_step() %}
create or replace macro steps.zone_beliefs(counts, of_population) as table
-- The original form has no strong habits.
with kinds as (
    select
        draw,
        phi,
        phi / (1 + (1 + exp(non_dominant_logit)) / exp(centre_logit)) as centre_prior,
        1 / (1 + exp(non_dominant_logit)) as dominant_share,
        is_strong,
        case when is_strong then habit_share else 1 - coalesce(habit_share, 0) end as kind_share,
        case when is_strong then habit_phi else phi - centre_prior end as side_phi
    from {{ draws_of("(select 'placement' as model, of_population as population)", [
        "phi", "non_dominant_logit", "centre_logit", "habit_share", "habit_phi"
    ]) }}
    cross join (values (false), (true)) as kind (is_strong)
    where kind_share > 0
),

updated as (
    select
        records.*,
        draw,
        is_strong,
        rescaled_dominant + rescaled_non_dominant as n_sides,
        centre_prior + rescaled_centre as to_centre,
        phi - centre_prior + n_sides as to_a_side,
        side_phi * dominant_share + rescaled_dominant as to_dominant,
        side_phi * (1 - dominant_share) + rescaled_non_dominant as to_non_dominant,
        ln(kind_share) + {{ log_beta("to_dominant", "to_non_dominant") }}
        - {{ log_beta("side_phi * dominant_share", "side_phi * (1 - dominant_share)") }}
            as log_weight,
        case
            when is_strong then n_sides / (n_sides + side_phi)
            else (n_sides + rescaled_centre) / (n_sides + rescaled_centre + phi)
        end as own_weight
    from (select unnest(counts, recursive := true)) as records cross join kinds
)

select
    *,
    odds / sum(odds) over (partition by reading, draw) as weight,
    to_centre / (to_centre + to_a_side) as expected_centre,
    (1 - expected_centre) * to_dominant / (to_dominant + to_non_dominant) as expected_dominant,
    1 - expected_centre - expected_dominant as expected_non_dominant
from (
    select *, exp(log_weight - max(log_weight) over (partition by reading, draw)) as odds
    from updated
)
{% endmacro %}


{% macro log_beta(a, b) -%}
(lgamma({{ a }}) + lgamma({{ b }}) - lgamma({{ a }} + {{ b }}))
{%- endmacro %}
