{# Every task, with the data it cannot do without. #}
{% macro backtest_tasks() %}
    {% set needs = fitted_models() %}
    {{ return({
        'goal': needs['conversion'],
        'wrong_way': needs['wrong_way'],
        'placement': needs['placement'],
        'taker_choice': needs['choice'],
        'shootout_winner': 'complete shootouts',
    }) }}
{% endmacro %}


{# A split needs this many kicks on each side. #}
{% macro backtest_fewest_kicks() %}20{% endmacro %}


{# A task also needs at least one case for each bin. #}
{% macro calibration_bins() %}10{% endmacro %}


{# The fits on the past whose draws make predictions, each under its task and predictor. #}
{% macro fits_on_the_past() -%}
    {% for task, predictor, model, fold in [
        ('goal', 'spotkick', 'conversion', 'past'),
        ('goal', 'published', 'conversion', 'past_published'),
        ('wrong_way', 'spotkick', 'wrong_way', 'past'),
        ('taker_choice', 'spotkick', 'choice', 'past'),
        ('taker_choice', 'published', 'selection', 'past'),
    ] %}
        select
            '{{ task }}' as task,
            '{{ predictor }}' as predictor,
            population,
            quantity,
            label,
            draws
        from {{ ref('fit_' ~ model) }}
        where fold = '{{ fold }}' and draws is not null
        {{ 'union all' if not loop.last }}
    {% endfor %}
{%- endmacro %}


{% macro is_after_split(kick_id) -%}
    {{ kick_id }} in (
        select split.kick_id from {{ ref('int_backtest_split') }} as split
        where not split.is_past
    )
{%- endmacro %}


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
