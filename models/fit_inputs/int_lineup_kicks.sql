{% set competitions = setting('selection_competitions') %}

with kicks as (
    select * from {{ fit_kicks_for('taker_choice') }}
),

shootouts as (
    select * from {{ ref('shootouts') }}
)

select
    {{ fold_columns('kicks') }},
    kicks.kick_type,
    kicks.taker_id,
    kicks.keeper_id,
    kicks.is_goal as success,
    shootouts.shootout_id,
    shootouts.team_kick_number
from kicks
semi join {{ ref('risk_sets') }} as risk_sets on kicks.kick_id = risk_sets.kick_id
left join shootouts on kicks.kick_id = shootouts.kick_id
where
    kicks.is_scored
    and (kicks.kick_type = 'in_play' or shootouts.shootout_id is not null)
    {% if competitions %}
        and lower(kicks.competition) in (
            {% for competition in competitions %}
                lower({{ sql_text(competition) }}){{ ',' if not loop.last }}
            {% endfor %}
        )
    {% endif %}
-- A shootout is one opportunity a player, and his first kick is its outcome.
qualify row_number() over (
    partition by kicks.fold, coalesce(shootouts.shootout_id, kicks.kick_id), kicks.taker_id
    order by shootouts.team_kick_number
) = 1
