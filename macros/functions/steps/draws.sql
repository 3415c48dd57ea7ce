{% macro draw_steps() %}
-- quantile_cont takes only a constant share, and a function's level may come from a column.
create or replace macro steps.quantile_of(sorted, share) as
    sorted[floor(1 + (len(sorted) - 1) * share)::bigint] * (1 - (len(sorted) - 1) * share % 1)
    + sorted[ceil(1 + (len(sorted) - 1) * share)::bigint] * ((len(sorted) - 1) * share % 1);

-- Random numbers as a function of a key. MD5, unlike hash(), is the same in every DuckDB.
create or replace macro steps.seeded_uniform(key) as
    (md5_number_lower(concat({{ setting("seed") }}, '|', key))::double + 0.5) / pow(2, 64);

create or replace macro steps.seeded_normal(key) as
    sqrt(-2 * ln(steps.seeded_uniform(key || '|radius')))
    * cos(2 * pi() * steps.seeded_uniform(key || '|angle'));

-- One row: the population that is wanted, else that implied, else the one with most kicks.
create or replace macro steps.population(wanted, implied) as table
with sizes as (
    select k.population, count(*) as n from {{ distinct_kicks(ref("kicks")) }} as k group by all
),

known as (
    select *
    from (select wanted::varchar as asked_for, implied::varchar as otherwise)
    cross join (select list(sizes.population order by n desc, sizes.population) as largest_first from sizes)
)

select coalesce(asked_for, otherwise, largest_first[1]) as population, largest_first
from known
where case
    when not list_contains(largest_first, asked_for) then error(concat(
        'There are no kicks of population "', asked_for, '". The warehouse has: ',
        array_to_string(largest_first, ', ')
    ))
    else true
end;

-- One row of model and population. A model that was skipped or failed is an error with its reason.
create or replace macro steps.fit(of_model, of_population) as table
select f.model, f.population
from (select coalesce(of_model, 'conversion') as model, of_population as population) as f
left join {{ ref("model_diagnostics") }} using (model, population)
group by all
having case
    when max(status) = 'converged' then true
    else error(concat(
        'The ', f.model, ' model ', case max(status) when 'failed' then 'failed' else 'was skipped' end,
        ' for population "', f.population, '"', ': ' || max(reason)
    ))
end;

-- A row for each draw of each (player_id, effect) that is wanted. A player whom the fit never saw
-- gets fresh draws, his own and the same in every call. They are centred and scaled, so that luck
-- in the seed cannot favour one such player over another.
create or replace macro steps.effects(wanted_rows, fit_row) as table
with wanted_effects as (select distinct * from query_table(wanted_rows), query_table(fit_row)),

lists as (
    select
        w.player_id,
        w.effect,
        e.draws,
        p.draws as sds,
        case when e.draws is null then [
            sds[draw + 1] * steps.seeded_normal(concat_ws('|', w.player_id, w.effect, draw))
            for draw in range(len(sds))
        ] end as fresh
    from wanted_effects as w
    inner join {{ ref("parameter_draws") }} as p
        on w.model = p.model and w.population = p.population and p.parameter = w.effect || '_sd'
    left join (
        {% call few_rows_of(ref("effect_draws")) %}
        semi join wanted_effects as w using (model, effect, player_id)
        {% endcall %}
    ) as e on w.player_id = e.player_id and w.effect = e.effect
)

select
    player_id,
    effect,
    generate_subscripts(sds, 1) as draw,
    coalesce(unnest(draws), (unnest(fresh) - centred_on) * scaled_by) as log_odds,
    draws is not null as is_fitted
from (
    select
        *,
        list_avg(fresh) as centred_on,
        sqrt(list_avg([sd * sd for sd in sds]) / list_var_pop(fresh)) as scaled_by
    from lists
)
{% endmacro %}


{# A relation of a row a draw of `fit`, and a column a parameter. One that was not fitted is NULL. #}
{% macro draws_of(fit, parameters) %}
(
    select
        generate_subscripts({{ parameters[0] }}, 1) as draw,
        {% for parameter in parameters %} unnest({{ parameter }})::double as {{ parameter }}, {% endfor %}
    from (
        select
            {% for parameter in parameters %}
            any_value(p.draws) filter (where p.parameter = '{{ parameter }}') as {{ parameter }},
            {% endfor %}
        from {{ ref("parameter_draws") }} as p
        inner join {{ fit }} as f on p.model = f.model and p.population = f.population
    )
)
{% endmacro %}


{#
  The rows of a table of draws, called `t`, that the call's body keeps. Finding their row ids first
  lets DuckDB skip the draws of everyone else, as long as there are at most 50.
#}
{% macro few_rows_of(table) %}
select whole.* from {{ table }} as whole
semi join (select t.rowid as id from {{ table }} as t {{ caller() }}) as kept on whole.rowid = kept.id
{% endmacro %}
