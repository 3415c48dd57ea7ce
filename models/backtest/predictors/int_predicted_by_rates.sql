{% set prior_rate, prior_kicks = 0.75, 20 %}
{% set everyone = 'population, fold, event' %}

with events (task, event) as (
    values
    {% for zone in placement_zones() %}
        ('placement', '{{ zone }}'),
    {% endfor %}
    ('height', 'low'),
    ('goal', 'goal'),
    ('wrong_way', 'wrong_way')
),

outcomes as (
    select
        kicks.task,
        {{ fold_columns('kicks') }},
        kicks.kick_type,
        kicks.taker_id,
        events.event,
        -- The same kicks count as in each task's fit.
        case
            when kicks.task = 'placement' then kicks.placement = events.event
            when kicks.task = 'height' then kicks.height = events.event
            when not kicks.is_scored then null
            when kicks.task = 'goal' then kicks.is_goal
            else kicks.is_wrong_way
        end as happened
    from {{ ref('int_fit_kicks') }} as kicks
    inner join events on kicks.task = events.task
    where happened is not null
),

counts as (
    {{ known_before('outcomes', {
        'n_kicks': ('1', everyone),
        'n_happened': ('happened::integer', everyone),
        'n_of_type': ('1', everyone ~ ', kick_type'),
        'n_happened_of_type': ('happened::integer', everyone ~ ', kick_type'),
        'n_his': ('1', everyone ~ ', taker_id'),
        'n_happened_his': ('happened::integer', everyone ~ ', taker_id'),
    }) }}
),

-- Where a rate has no kicks behind it, the base rate stands in.
rates as (
    select
        task,
        population,
        kick_id as case_id,
        event,
        happened,
        n_happened / nullif(n_kicks, 0) as base_rate,
        coalesce(n_happened_of_type / nullif(n_of_type, 0), base_rate) as kick_type_rate,
        coalesce(n_happened_his / nullif(n_his, 0), base_rate) as raw_rate,
        if(
            task = 'goal',
            ({{ prior_rate * prior_kicks }} + n_happened_his) / ({{ prior_kicks }} + n_his),
            null
        ) as fixed_prior
    from counts
)

select * from rates
unpivot (probability for predictor in (base_rate, kick_type_rate, raw_rate, fixed_prior))
