{#
  For each label among `components` (label, component, weight, alpha, beta), the mean and the interval
  of the mixture of its Beta distributions.

  DuckDB has no incomplete beta function, so the density is integrated over `n_cells` cells. On the
  log-odds scale it is smooth with one peak whatever the shapes. Spacing the cells as sinh(u) keeps
  them narrow at the peak of Beta(1e9, 1e9) and lets them reach the tails of Beta(0.001, 0.001).
#}
{% macro interval_step() %}
create or replace macro steps.beta_intervals(components, mass_within, n_cells) as table
with shapes as (
    select
        *,
        weight / sum(weight) over (partition by label) as portion,
        ln((alpha + 1) / (beta + 1)) as middle,
        sqrt(1 / (alpha + 1) + 1 / (beta + 1)) as spread,
        alpha * ln(alpha / (alpha + beta)) + beta * ln(beta / (alpha + beta)) as log_peak
    from (select unnest(components, recursive := true))
),

grids as (
    select
        label,
        sum(portion * alpha / (alpha + beta)) as estimate,
        median(middle) as origin,
        min(spread) as unit,
        -- Past these ends every component has fallen by e^30 or more.
        -ln(2 * (origin - min(middle - 8 * spread - 30 / alpha)) / unit) as first_u,
        ln(2 * (max(middle + 8 * spread + 30 / beta) - origin) / unit) as last_u,
        (last_u - first_u) / n_cells as step
    from shapes
    group by label
),

cells as (
    select
        label,
        cell,
        first_u + (cell + 0.5) * step as u,
        {{ log_odds_at("u") }} as log_odds,
        exp(u) + exp(-u) as breadth,
        least(log_odds, 0) - ln(1 + exp(-abs(log_odds))) as log_p,
        least(-log_odds, 0) - ln(1 + exp(-abs(log_odds))) as log_q
    from grids cross join range(n_cells) as numbers (cell)
),

masses as (
    select
        label,
        component,
        portion,
        cell,
        breadth * exp(least(alpha * log_p + beta * log_q - log_peak, 0)) as mass
    from cells inner join shapes using (label)
),

mixture as (
    select label, cell, sum(mass * scale) as share
    from masses
    inner join (
        select label, component, any_value(portion) / sum(mass) as scale
        from masses
        group by label, component
    ) using (label, component)
    group by label, cell
),

cumulative as (
    select *, sum(share) over (partition by label order by cell) as share_through
    from mixture
),

-- Counting the cells below a quantile, the last in part, gives its place on the grid.
cells_below as (
    select
        label,
        {% for end, sign in [("lower", "-"), ("upper", "+")] %}
        sum(least(greatest(
            1 + ((1 {{ sign }} mass_within) / 2 - share_through) / greatest(share, 1e-300), 0
        ), 1)) as below_{{ end }}{{ "," if not loop.last }}
        {% endfor %}
    from cumulative
    group by label
)

select
    label,
    estimate,
    {{ chance_from(log_odds_at("first_u + below_lower * step")) }} as lower,
    {{ chance_from(log_odds_at("first_u + below_upper * step")) }} as upper
from grids inner join cells_below using (label)
{% endmacro %}


{# DuckDB 1.0 has no sinh. #}
{% macro log_odds_at(u) -%}
origin + unit * (exp({{ u }}) - exp(-({{ u }}))) / 2
{%- endmacro %}
