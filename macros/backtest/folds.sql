{# The kicks of a fit's input: all of them, and those of each backtest fold of its task. #}
{% macro fit_kicks_for(task) -%}
    (select * from {{ ref('int_fit_kicks') }} where fold = 'all' or task = '{{ task }}')
{%- endmacro %}


{# A row with no player, for each population of a query: its model is fitted to nothing. #}
{% macro priors_alone(populations) -%}
    select population, 'all' as fold, false as is_held_out from ({{ populations }})
{%- endmacro %}


{# What an input with a row a kick must pass on from int_fit_kicks. A fit sees none of it. #}
{% macro fold_columns(kicks='') -%}
    {%- for column in ['population', 'fold', 'kick_id', 'is_held_out', 'asked_on', 'known_on'] -%}
        {{ kicks ~ '.' if kicks }}{{ column }}{{ ', ' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}


{# A fit sees no `kick_id`, so it names a kick by all that it does see. Kicks alike share a key. #}
{% macro kick_key() -%}
    if(fold = 'all', md5_number_lower(row(*columns(* exclude (kick_id)))::varchar)::varchar, null)
        as kick_key
{%- endmacro %}


{#
    The rows of `relation` that have an `asked_on`, each with sums over the rows known by that day.
    `sums` maps a new column to what is summed, and to the columns that those rows must share.
#}
{% macro known_before(relation, sums) -%}
    select
        * exclude (on_day, is_known),
        {%- for name, (value, shared) in sums.items() %}
            coalesce(
                sum({{ value }}) filter (where is_known) over (
                    partition by {{ shared }} order by on_day
                ),
                0
            ) as {{ name }}{{ ',' if not loop.last }}
        {%- endfor %}
    from (
        select *, known_on as on_day, true as is_known from {{ relation }}
        union all
        select *, asked_on, false from {{ relation }} where asked_on is not null
    )
    qualify not is_known
{%- endmacro %}
