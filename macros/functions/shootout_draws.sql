{#
  The draws behind `shootout_odds`, for a client that does the sum itself. In each draw, the
  log-odds of a goal are the taker's row plus the keeper's row for the round. The takers' side is
  `standard_gap` above the keepers'.
#}
{% macro shootout_draws_function() %}
{% call function_head("shootout_draws", {
    "takers": "players", "keepers": "players",
    "model := null": ["conversion"], "population := null": "varchar", "standard_gap := 0": "double"
}) %}
    when coalesce(len(list_concat(asked.takers, asked.keepers)), 0) not between 1 and 100
        then error('takers and keepers must list 1 to 100 players between them')
    when not coalesce(asked.standard_gap in (-1, 0, 1), false)
        then error('standard_gap must be -1, 0 or 1')
{% endcall %}

fit as materialized (from steps.fit('conversion', {{ the("scope.population") }})),

effects as materialized (from steps.shootout_effects('identified', 'fit')),

parts as (
    select player_id, effect as role, null as from_round, draw, log_odds
    from effects
    where effect = 'taker'
    union all
    select player_id, effect, from_round, draw, by_round[from_round] + log_odds
    from effects
    inner join steps.levels('fit', 'shootout', [{{ the("asked.standard_gap") }}]) using (draw)
    cross join (select distinct from_round from {{ ref("term_values") }} where from_round > 0)
    where effect = 'keeper'
)

select
    player_id,
    role,
    from_round,
    list(log_odds order by draw) as log_odds,
    fit.model,
    fit.population,
    {{ the("scope.read_as") }} as read_as
from parts cross join fit
group by all
order by role desc, player_id, from_round
{% endmacro %}
