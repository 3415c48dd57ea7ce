with fitted as (
    select
        {{ fold_columns('kicks') }},
        kicks.kick_type,
        kicks.season_year,
        coalesce(roles.round, 0) as round,
        coalesce(roles.experience, 0) as experience,
        coalesce(kinds.kind = 'cup', false) as in_cup,
        coalesce(gaps.standard_gap, 0) as standard_gap,
        kicks.taker_id,
        kicks.keeper_id,
        kicks.is_goal as success
    from {{ fit_kicks_for('goal') }} as kicks
    left join {{ ref('int_roles') }} as roles on kicks.kick_id = roles.kick_id
    left join {{ ref('int_standard_gaps') }} as gaps on kicks.kick_id = gaps.kick_id
    left join {{ ref('int_competition_kinds') }} as kinds on kicks.competition = kinds.competition
    where kicks.is_scored and kicks.kick_type != 'training'
)

select
    *,
    {{ kick_key() }}
from fitted
union all by name
{{ priors_alone("select population from " ~ ref('int_populations') ~ " where is_from_training") }}
