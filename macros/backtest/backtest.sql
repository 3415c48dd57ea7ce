{# Every task, with the data it cannot do without. #}
{% macro backtest_tasks() %}
    {% set needs = fitted_models() %}
    {{ return({
        'goal': needs['conversion'],
        'in_play_goal': 'kicks in play',
        'shootout_goal': 'shootout kicks',
        'wrong_way': needs['wrong_way'],
        'placement': needs['placement'],
        'height': needs['height'],
        'taker_choice': needs['choice'],
        'in_play_taker_choice': 'kicks in play with lineups',
        'shootout_taker_choice': 'shootout kicks with lineups',
        'shootout_winner': 'complete shootouts',
    }) }}
{% endmacro %}


{# The task whose fits predict this one. Some are scored again for each kick type, as <type>_<task>. #}
{% macro fitted_task(task) -%}
    replace(regexp_replace({{ task }}, '^(in_play|shootout)_', ''), 'winner', 'goal')
{%- endmacro %}


{# Each model's task and held-out rows. `finished_predictions` predicts them. #}
{% macro backtested_models() %}
    {{ return({
        'conversion': ('goal', 'int_held_out_goals'),
        'wrong_way': ('wrong_way', 'int_held_out_wrong_ways'),
        'placement': ('placement', 'int_held_out_placements'),
        'height': ('height', 'int_held_out_heights'),
        'choice': ('taker_choice', 'int_held_out_candidates'),
    }) }}
{% endmacro %}


{# Tasks whose models only count a taker's shots, whatever came of them and in whatever order. #}
{% macro habit_tasks() -%} ('placement', 'height') {%- endmacro %}


{# The first fit of a task waits for this many kicks. #}
{% macro backtest_fewest_kicks() %}20{% endmacro %}


{# A task also needs at least one case for each bin. #}
{% macro calibration_bins() %}10{% endmacro %}


{# Sums come out in another order on each run, so their last digits are dropped. #}
{% macro repeatable(value) -%}
    round({{ value }}, 10) + 0
{%- endmacro %}


{# No prediction is taken as certain: one wrong certainty would make a log loss infinite. #}
{% macro clipped(probability) -%}
    least(greatest({{ probability }}, 0.001), 0.999)
{%- endmacro %}


{# A line in the build log for each reason. #}
{% macro log_skipped_backtests() %}
    {% set skipped %}
        select
            'backtest'
            || if(
                count(*) < {{ backtest_tasks() | length }},
                ' of ' || string_agg(task, ', ' order by task),
                ''
            )
            || ' (' || population || '): skipped. ' || reason
        from {{ this }}
        where status = 'skipped'
        group by population, reason
        order by population, reason
    {% endset %}
    {{ log_rows(skipped) }}
{% endmacro %}
