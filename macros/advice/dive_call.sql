{#
    The dive that is called, as a zone relative to the taker's foot. `dive_calls`, and so the plan,
    and the backtest all use this. It reads his chance `prob_<zone>` and his shots `n_<zone>`.

    It is the dominant side, unless another zone leads it by 10 points in his chances, and by 2.5
    standard errors in his own shots. The second test needs no fit, so a poor one cannot mislead it.
#}
{% macro dive_call() -%}
    {#- What being in a zone adds to stopping a shot there, by the `dive` model's priors. -#}
    {%- set worth = {'centre': 1.75, 'non_dominant': 1} -%}
    case
        {%- for zone, rival in [('centre', 'non_dominant'), ('non_dominant', 'dominant')] %}
            when
                {{ worth[zone] }} * prob_{{ zone }} >= greatest(prob_dominant + 0.1, prob_{{ rival }})
                and {{ worth[zone] }} * n_{{ zone }} - n_dominant
                > 2.5 * sqrt({{ worth[zone] ** 2 }} * n_{{ zone }} + n_dominant)
                then '{{ zone }}'
        {%- endfor %}
        else 'dominant'
    end
{%- endmacro %}
