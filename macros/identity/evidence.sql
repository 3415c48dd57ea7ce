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
        * if({{ a }}.match_date = {{ b }}.match_date and {{ a }}.account is not null, 0.1, 1)
        * if({{ a }}.shot_zone = {{ b }}.shot_zone, 0.6, 1)
        * if({{ a }}.dive_zone = {{ b }}.dive_zone, 0.6, 1)
        * if({{ a }}.x_m = {{ b }}.x_m, 0.5, 1)
    )
{%- endmacro %}

{# In `int_pairs_beyond_chance`: how much likelier two rows' agreements are for one kick than for
   two. Each term has the chance of agreeing anyway, and of a source getting that cell wrong. #}
{% macro odds_of_one_kick(a, b) -%}
    {%- set rival_chance -%}
        if({{ a }}.n_rows > {{ b }}.n_rows, {{ a }}.rival_chance, {{ b }}.rival_chance)
    {%- endset -%}
    {%- set minute_chance = 'greatest(' ~ a ~ '.minute_chance, ' ~ b ~ '.minute_chance)' -%}
    {%- set result_chance -%}
        greatest(0.55, 0.02 + {{ a }}.goal_share * {{ b }}.goal_share + (1 - {{ a }}.goal_share) * (1 - {{ b }}.goal_share))
    {%- endset -%}
    {{ _odds_from('is_same_rival', rival_chance, 0.03) }}
    * {{ _odds_from('is_same_minute', minute_chance, 0.01) }}
    * {{ _odds_from('is_same_day', 0.05, 'if(is_date_slip, 0.1, 0.003)') }}
    * {{ _odds_from('is_same_result', result_chance, 0.03) }}
    * if(is_same_taker, 1, 0.006)
    * if(not is_same_team, 0.03, 1)
    * if(not least(is_same_keeper, is_same_opponent), 0.2, 1)
{%- endmacro %}

{% macro _odds_from(agrees, chance, error) -%}
    case {{ agrees }}
        when true then 1 / {{ chance }}
        when false then {{ error }} / greatest(1 - {{ chance }}, 0.3)
        else 1
    end
{%- endmacro %}
