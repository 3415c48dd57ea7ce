{#
    Which kicks count, for every table, fit and function. `kicks` is the relation of all kicks.

    Columns are qualified, since DuckDB pastes a function's arguments over bare names.
#}

{#
    Every kick once. A possible duplicate, and an attempt that was taken again, are in `kicks` to be
    looked at, and count nowhere.
#}
{% macro distinct_kicks(kicks) -%}
    (select * from {{ kicks }} as k where {{ is_distinct_kick('k') }})
{%- endmacro %}


{% macro is_distinct_kick(kick) -%}
    (coalesce({{ kick }}.excluded_reason, '') not in ('possible_duplicate', 'retaken'))
{%- endmacro %}


{# The kicks in players' records, and in every fit of outcomes. #}
{% macro counted_kicks(kicks) -%}
    (
        select * from {{ kicks }} as k
        where {{ has_trusted_outcome('k') }} and {{ is_of_fitted_type('k', kicks) }}
    )
{%- endmacro %}


{# The kicks in fits and records of where takers shoot. One whose outcome is in doubt shows that. #}
{% macro aimed_kicks(kicks) -%}
    (
        select * from {{ kicks }} as k
        where {{ is_distinct_kick('k') }} and {{ is_of_fitted_type('k', kicks) }}
            and k.shot_zone is not null
    )
{%- endmacro %}


{# The kicks behind a model's rankings, with its event as `success`. `model` is an SQL expression. #}
{% macro ranked_kicks(model, kicks) -%}
    (
        select
            k.*,
            case {{ model }}
                when 'conversion' then k.is_goal
                else case when {{ is_of_main_type('k', kicks) }} then k.is_wrong_way end
            end as success
        from {{ counted_kicks(kicks) }} as k
    )
{%- endmacro %}


{# In a record of habits. However long, one from training never counts for over 50 match kicks. #}
{% macro worth_of_a_training_kick(n_kicks) -%}
    (50 / (50 + {{ n_kicks }}))
{%- endmacro %}


{# The kicks in descriptive tables, which no setting changes. #}
{% macro described_kicks(kicks) -%}
    (
        select * from {{ kicks }} as k
        where k.excluded_reason is null and {{ is_of_main_type('k', kicks) }}
    )
{%- endmacro %}


{% macro has_trusted_outcome(kick) -%}
    (
        {{ kick }}.excluded_reason is null
        {%- if setting('include_unrecorded_misses') %}
            or {{ kick }}.excluded_reason = 'unrecorded_misses'
        {% endif -%}
    )
{%- endmacro %}


{% macro is_of_fitted_type(kick, kicks) -%}
    {{ 'true' if setting('include_training') else is_of_main_type(kick, kicks) }}
{%- endmacro %}


{# Match kicks, and training kicks where there is nothing else to go on. #}
{% macro is_of_main_type(kick, kicks) -%}
    ({{ kick }}.kick_type != 'training' or {{ is_from_training(kick ~ '.population', kicks) }})
{%- endmacro %}


{# Whether the only outcomes that can be trusted in a population are from training. #}
{% macro is_from_training(population, kicks) -%}
    {{ population }} in (
        select trusted.population
        from {{ kicks }} as trusted
        where {{ has_trusted_outcome('trusted') }}
        group by trusted.population
        having bool_and(trusted.kick_type = 'training')
    )
{%- endmacro %}
