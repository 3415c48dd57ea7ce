{#
  Steps that the SQL functions share. Each yields CTEs under fixed names.

  DuckDB pastes a call's arguments over every unqualified column of the same name. So a function
  touches its arguments once, in `arguments`, and later steps always qualify such columns.
#}

{#
  Yields `asked`: one row of the typed arguments. The call's body is `when ... then error(...)`.
  Checks sit in the filter of a materialized CTE, where no choice of columns can skip them.
#}
{% macro checked_arguments(types) %}
arguments as (
    select * from (values (
        {% for name, type in types.items() %}
        cast({{ name }} as {{ type }}){{ "," if not loop.last }}
        {% endfor %}
    )) as typed ({{ types | join(", ") }})
),

asked as materialized (
    select * from arguments
    where case
        {% if "level" in types %}
        when not coalesce(arguments.level > 0 and arguments.level < 1, false)
            then error(concat(
                'level must be between 0 and 1, such as 0.95; got ',
                coalesce(arguments.level::varchar, 'NULL')
            ))
        {% endif %}
        {{ caller() }}
        else true
    end
)
{% endmacro %}


{% macro refuse_unless_counts(names) %}
{% for name in names %}
when not coalesce(
    arguments.{{ name }} >= 0
    and isfinite(arguments.{{ name }})
    and arguments.{{ name }} = floor(arguments.{{ name }}),
    false
) then error(concat(
    '{{ name }} must be a whole number and not negative; got ',
    coalesce(format('{:g}', arguments.{{ name }}), 'NULL')
))
{% endfor %}
{% endmacro %}


{% macro refuse_unless_among(name, choices, optional=false) %}
when not coalesce(arguments.{{ name }} in ('{{ choices | join("', '") }}'), {{ optional }})
    then error(concat(
        '{{ name }} must be one of {{ choices | join(", ") }}; got ',
        coalesce(arguments.{{ name }}, 'NULL')
    ))
{% endmacro %}


{% macro refuse_unless_model(choices=["conversion"]) %}
when arguments.model = 'selection' then error(
    'The selection model gives chances that are far too low, so it gives none here. Leave model out.'
)
{{ refuse_unless_among("model", choices, optional=true) }}
{% endmacro %}


{% macro refuse_unless_side(name, most=11) %}
when coalesce(len(arguments.{{ name }}), 0) not between 1 and {{ most }}
    then error(concat(
        '{{ name }} must list 1 to {{ most }} players; got ', coalesce(len(arguments.{{ name }}), 0)
    ))
{% endmacro %}


{#
  Yields `scope`: the population asked for, else the implied_population of the one-row relation
  `implied_by`, else the one with most kicks. The body of a call adds checks.
#}
{% macro population_in_scope(implied_by=none) %}
populations as (
    select list(sizes.population order by sizes.n desc, sizes.population) as largest_first
    from (
        select k.population, count(*) as n
        from {{ distinct_kicks(ref("kicks")) }} as k
        group by k.population
    ) as sizes
),

scope as materialized (
    select
        implied.*,
        coalesce(asked.population, implied_population, largest_first[1]) as population
    from asked
    cross join populations
    cross join {{ implied_by or "(select null as implied_population)" }} as implied
    where case
        when not list_contains(largest_first, asked.population) then error(concat(
            'There are no kicks of population "', asked.population, '". The warehouse has: ',
            array_to_string(largest_first, ', ')
        ))
        {{ caller() if caller }}
        else true
    end
)
{% endmacro %}
