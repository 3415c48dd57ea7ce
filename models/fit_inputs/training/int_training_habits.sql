with kicks as (
    select * from {{ ref('int_training_kicks') }}
),

shown as (
    {% for habit in ['placement', 'height', 'dive'] %}
        select
            population,
            fold,
            '{{ habit }}' as habit,
            {{ 'keeper_id' if habit == 'dive' else 'taker_id' }} as player_id,
            {{ 'foot' if habit == 'dive' else 'null' }} as foot,
            squad,
            {{ habit }} as zone
        from kicks
        {{ 'where is_scored' if habit == 'dive' else 'union all' }}
    {% endfor %}
),

counts as (
    select
        *,
        count(*) as n_kicks
    from shown
    where player_id is not null and zone is not null
    group by all
)

select
    *,
    n_kicks * {{ worth_of_a_training_kick('sum(n_kicks) over record') }} as worth
from counts
window record as (partition by habit, player_id, foot)
