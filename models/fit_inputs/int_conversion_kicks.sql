select
    {{ fold_columns('kicks') }},
    kicks.modelled_kick_type as kick_type,
    {% for feature in role_features() + ['round'] %}
        coalesce(roles.{{ feature }}, 0) as {{ feature }},
    {% endfor %}
    kicks.taker_id,
    kicks.keeper_id,
    kicks.is_goal as success
from {{ fit_kicks_for('goal') }} as kicks
left join {{ ref('int_roles') }} as roles on kicks.kick_id = roles.kick_id
where kicks.is_scored
