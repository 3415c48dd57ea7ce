{#
  Yields `<name>`, the model and population in use, and `<name>_draws`, a row a draw with a column
  a parameter. A model that was skipped or failed is an error with its reason.
#}
{% macro fit_with_draws(model, parameters, name="fit") %}
{{ name }}_status as (
    select
        wanted.model,
        wanted.population,
        max(diagnostics.status) as status,
        max(diagnostics.reason) as reason
    from (select {{ model }} as model, scope.population from scope cross join asked) as wanted
    left join {{ ref("model_diagnostics") }} as diagnostics
        on wanted.model = diagnostics.model and wanted.population = diagnostics.population
    group by wanted.model, wanted.population
),

{{ name }} as materialized (
    select f.model, f.population
    from {{ name }}_status as f
    where case
        when f.status = 'converged' then true
        else error(concat(
            'The ', f.model, ' model ',
            case f.status when 'failed' then 'failed' else 'was skipped' end,
            ' for population "', f.population, '"',
            ': ' || f.reason
        ))
    end
),

{{ name }}_lists as (
    select
        any_value(p.model) as fitted_model,
        {% for parameter in parameters %}
        any_value(p.draws) filter (where p.parameter = '{{ parameter }}') as {{ parameter }}
        {{- "," if not loop.last }}
        {% endfor %}
    from {{ ref("parameter_draws") }} as p
    inner join {{ name }} as f on p.model = f.model and p.population = f.population
),

{{ name }}_draws as (
    select
        {% for parameter in parameters %}
        unnest({{ parameter }})::double as {{ parameter }},
        {% endfor %}
        generate_subscripts({{ parameters[0] }}, 1) as draw
    from {{ name }}_lists
)
{% endmacro %}


{#
  Yields `<name>`, a row for each draw of each (player_id, effect) of the query `wanted`.

  A player the fit never saw gets fresh draws, his own and the same in every call. They are centred
  and scaled, so that luck in the seed cannot favour one such player over another.
#}
{% macro player_effects(wanted, kinds, name="effects") %}
wanted_effects as (select * from (select distinct * from ({{ wanted }})) cross join fit_lists),

effect_lists as (
    select
        w.player_id,
        w.effect,
        e.draws,
        e.draws is not null as is_fitted,
        case w.effect
            {% for kind in kinds %} when '{{ kind }}' then w.{{ kind }}_sd {% endfor %}
        end as sds
    from wanted_effects as w
    left join (
        {% call few_rows_of(ref("effect_draws")) %}
        semi join wanted_effects as w
            on t.player_id = w.player_id and t.model = w.fitted_model and t.effect = w.effect
        {% endcall %}
    ) as e on w.player_id = e.player_id and w.effect = e.effect
),

{{ name }} as (
    select
        player_id,
        effect,
        generate_subscripts(sds, 1) as draw,
        coalesce(unnest(draws), (unnest(fresh) - centred_on) * scaled_by) as log_odds,
        is_fitted
    from (
        select
            *,
            list_avg(fresh) as centred_on,
            sqrt(list_avg([sd * sd for sd in sds]) / list_var_pop(fresh)) as scaled_by
        from (
            select
                *,
                case when draws is null then [
                    sds[draw + 1] * {{ seeded_normal("player_id, effect, draw") }}
                    for draw in range(len(sds))
                ] end as fresh
            from effect_lists
        )
    )
)
{% endmacro %}


{#
  The rows of a table of draws, called `t`, that the call's body keeps. Finding their row ids first
  lets DuckDB skip the draws of everyone else, as long as there are at most 50.
#}
{% macro few_rows_of(table) %}
select whole.* from {{ table }} as whole
semi join (select t.rowid as id from {{ table }} as t {{ caller() }}) as kept
    on whole.rowid = kept.id
{% endmacro %}


{# The zone draws of the identified players, and those of a player with no record. #}
{% macro zone_draws_of_identified(fit, zones) %}
{% for zone in zones %}
{% call few_rows_of(ref("zone_draws")) %}
inner join {{ fit }} as f on t.model = f.model and t.population = f.population
where t.zone = '{{ zone }}'
    and (t.player_id is null or t.player_id in (select player_id from identified))
{% endcall %}
{{ "union all" if not loop.last }}
{% endfor %}
{% endmacro %}


{# Random numbers as a function of a key. MD5, unlike hash(), is the same in every DuckDB. #}
{% macro seeded_uniform(key) -%}
((md5_number_lower(concat_ws('|', {{ setting("seed") }}, {{ key }}))::double + 0.5) / pow(2, 64))
{%- endmacro %}


{% macro seeded_normal(key) -%}
(
    sqrt(-2 * ln({{ seeded_uniform(key ~ ", 'radius'") }}))
    * cos(2 * pi() * {{ seeded_uniform(key ~ ", 'angle'") }})
)
{%- endmacro %}


{# Aggregates: the mean of `value` and its interval. The query must join `asked`. #}
{% macro mean_and_interval(value, mean="estimate", prefix="") %}
avg({{ value }}) as {{ mean }},
{{ quantile_of(value, "(1 - any_value(asked.level)) / 2") }} as {{ prefix }}lower,
{{ quantile_of(value, "(1 + any_value(asked.level)) / 2") }} as {{ prefix }}upper
{% endmacro %}


{# quantile_cont takes only a constant share, and a function's level may come from a column. #}
{% macro quantile_of(value, share) -%}
{%- set place = "(1 + (count(*) - 1) * " ~ share ~ ")" -%}
{%- set sorted = "list_sort(list(" ~ value ~ "))" -%}
(
    {{ sorted }}[floor({{ place }})::bigint] * (1 - {{ place }} % 1)
    + {{ sorted }}[ceil({{ place }})::bigint] * ({{ place }} % 1)
)
{%- endmacro %}


{# Advice is given only when it is right in this share of the draws. #}
{% macro sure_enough() %}0.7{% endmacro %}


{# A change in a probability under half a point is called no measurable difference. #}
{% macro smallest_gain() %}0.005{% endmacro %}
