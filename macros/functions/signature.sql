{#
  The head of a public function. `arguments` gives each, as in the signature, its kind:

    a list             one of those words, or NULL if that is the default
    'count', 'level'   a whole number; the mass of an interval
    'player'           a player's name or id
    'players', 11      a list of them; of one to eleven
    anything else      that SQL type

  It yields `asked`, one row of the typed arguments. With players among them it also yields
  `identified`, a row a player, and their `scope`. A call's body is more `when ... then error(...)`.

  DuckDB pastes a call's arguments over every bare column of the same name. So a function touches
  them here alone, and qualifies such columns. Checks sit in the filter of a materialized CTE, where
  no choice of columns can skip them.
#}
{% macro function_head(name, arguments) %}
{% set types = {"count": "double", "level": "double", "player": "varchar", "players": "varchar[]"} %}
{% set kinds, players = {}, [] %}
create or replace macro {{ name }}({{ arguments | join(", ") }}) as table
with asked as materialized (
    select * from (values (
        {% for signature, kind in arguments.items() %}
        {% set argument = signature.split()[0] %}
        {% do kinds.update({argument: (kind, signature.endswith("null"))}) %}
        cast({{ argument }} as {{
            types.get(kind, kind) if kind is string else "varchar[]" if kind is number else "varchar"
        }}){{ "," if not loop.last }}
        {% endfor %}
    )) as asked ({{ kinds | join(", ") }})
    where case
        {% for argument, (kind, is_optional) in kinds.items() %}
        {{ refusal_of(argument, kind, is_optional) }}
        {% do players.append(argument) if kind is number or kind in ("player", "players") %}
        {% endfor %}
        {{ caller() if caller }}
        when false then false
        else true
    end
),
{% if players %}
identified as materialized (
    from steps.identify(
        (
            select [
                {% for part in players %}
                {'part': '{{ part }}', 'givens': {{
                    "asked.%s" % part if kinds[part][0] != "player"
                    else "nullif([asked.%s], [null])" % part if kinds[part][1]
                    else "[asked.%s]" % part
                }}},
                {% endfor %}
            ] from asked
        ),
        {{ the("asked.population") }}
    )
),

scope as (select distinct i.population, i.read_as from identified as i),
{% endif %}
{% endmacro %}


{% macro refusal_of(name, kind, is_optional) %}
{% set value = "asked." ~ name %}
{% if kind == "level" %}
when not coalesce({{ value }} > 0 and {{ value }} < 1, false) then error(concat(
    '{{ name }} must be between 0 and 1, such as 0.95; got ', coalesce({{ value }}::varchar, 'NULL')
))
{% elif kind == "count" %}
when not coalesce({{ value }} >= 0 and {{ value }} % 1 = 0, false) then error(concat(
    '{{ name }} must be a whole number and not negative; got ',
    coalesce(format('{:g}', {{ value }}), 'NULL')
))
{% elif kind is number %}
when coalesce(len({{ value }}), 0) not between 1 and {{ kind }} then error(concat(
    '{{ name }} must list 1 to {{ kind }} players; got ', coalesce(len({{ value }}), 0)
))
{% elif kind is not string %}
{% if name == "model" %}
when {{ value }} = 'selection' then error(
    'The selection model gives chances that are far too low, so it gives none here. Leave model out.'
)
{% endif %}
when not coalesce(list_contains({{ kind }}, {{ value }}), {{ is_optional or name == "model" }})
then error(concat(
    '{{ name }} must be one of {{ kind | join(", ") }}; got ', coalesce({{ value }}, 'NULL')
))
{% endif %}
{% endmacro %}


{# A column of a one-row relation, as an argument for a step. #}
{% macro the(column) -%}
(select {{ column }} from {{ column.split(".")[0] }})
{%- endmacro %}


{# A small relation as an argument for a step. DuckDB 1.0 cannot pass one by name. #}
{% macro rows_of(relation) -%}
(select list({{ relation }}) from {{ relation }})
{%- endmacro %}


{# Aggregates: the mean of `value` and its interval. The query must join `asked`. #}
{% macro mean_and_interval(value, mean="estimate", prefix="") %}
avg({{ value }}) as {{ mean }},
{% for end, sign in [("lower", "-"), ("upper", "+")] %}
steps.quantile_of(list_sort(list({{ value }})), (1 {{ sign }} any_value(asked.level)) / 2)
    as {{ prefix }}{{ end }}{{ "," if loop.first }}
{% endfor %}
{% endmacro %}
