{# Evidence is counted in bits: each doubles the odds that two sources hold the same kicks, against
   chance. docs/identity.md gives the method. #}

{% macro bits_to_suspect() -%} 8 {%- endmacro %}

{% macro bits_to_be_sure() -%} 20 {%- endmacro %}

{# What it costs to have looked at every pair of `n` sources. #}
{% macro bits_for_searching(n) -%}
    log2(greatest({{ n }} * ({{ n }} - 1) / 2, 1))
{%- endmacro %}

{# The surprise of two rows of `int_kick_traits` agreeing on all that both give, the taker apart. #}
{% macro bits_of_agreeing(a, b) -%}
    -log2(
        coalesce(greatest({{ a }}.outcome_chance, {{ b }}.outcome_chance), 1)
        * if(
            coalesce({{ a }}.keeper_id = {{ b }}.keeper_id, {{ a }}.opponent_id = {{ b }}.opponent_id),
            greatest({{ a }}.rival_chance, {{ b }}.rival_chance), 1
        )
        * if({{ a }}.minute + {{ b }}.minute is null, 1, {{ a }}.minute_chance)
        * if({{ a }}.shot_zone = {{ b }}.shot_zone, 0.6, 1)
        * if({{ a }}.dive_zone = {{ b }}.dive_zone, 0.6, 1)
        * if({{ a }}.x_m = {{ b }}.x_m, 0.5, 1)
    )
{%- endmacro %}

{# How much likelier an agreement, or its lack, is for one kick than for two. 1 if either is silent. #}
{% macro odds_from(agrees, chance, error) -%}
    case {{ agrees }}
        when true then 1 / least({{ chance }}, 1)
        when false then {{ error }} / greatest(1 - {{ chance }}, 0.3)
        else 1
    end
{%- endmacro %}

{# Whether a list from a mapping file's `overlaps` names a source, or a folder that holds it. #}
{% macro names_source(names, source) -%}
    (len(list_filter({{ names }}, lambda name:
        starts_with(lower(replace({{ source }}, '#', '/')) || '/', lower(replace(rtrim(name, '/'), '#', '/')) || '/')
    )) > 0) is true
{%- endmacro %}
