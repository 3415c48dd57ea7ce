with kicks as (
    select * from {{ ref('int_backtest_outcomes') }}
    where not is_past
),

effects as (
    select * from {{ ref('int_backtest_effects') }}
),

terms as (
    select
        kicks.*,
        parameters.predictor,
        parameters.intercept,
        if(
            kicks.modelled_kick_type = 'shootout' and parameters.predictor = 'spotkick',
            parameters.shootout_term,
            null
        ) as kick_type_term
    from kicks
    inner join {{ ref('int_backtest_parameters') }} as parameters
        on kicks.task = parameters.task and kicks.population = parameters.population
)

select
    terms.task,
    terms.population,
    terms.predictor,
    terms.kick_id as case_id,
    terms.event,
    terms.happened,
    -- As in the fit, a keeper who is not named is an average one.
    list_avg(list_transform(
        list_zip(terms.intercept, terms.kick_type_term, taker.draws, keeper.draws),
        lambda draw: {{ chance_from(
            'draw[1]::double + coalesce(draw[2], 0) + draw[3] + coalesce(draw[4], 0)'
        ) }}
    )) as probability
from terms
{% for role in ['taker', 'keeper'] %}
    left join effects as {{ role }}
        on
            terms.task = {{ role }}.task
            and terms.predictor = {{ role }}.predictor
            and terms.{{ role }}_id = {{ role }}.player_id
            and {{ role }}.effect = '{{ role }}'
{% endfor %}
