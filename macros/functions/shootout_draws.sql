{#
  The draws behind `shootout_odds`, for a client that does the sum itself. In each draw, the
  log-odds of a goal are the taker's row plus the keeper's row for the round. The takers' side is
  `standard_gap` above the keepers'.
#}
{% macro shootout_draws_function() %}
create or replace macro shootout_draws(
    takers, keepers, model := null, population := null, standard_gap := 0
) as table
with
{% call checked_arguments({
    "takers": "varchar[]", "keepers": "varchar[]", "model": "varchar", "population": "varchar",
    "standard_gap": "double"
}) %}
    when coalesce(len(list_concat(arguments.takers, arguments.keepers)), 0) not between 1 and 100
        then error('takers and keepers must list 1 to 100 players between them')
    when not coalesce(arguments.standard_gap in (-1, 0, 1), false)
        then error('standard_gap must be -1, 0 or 1')
    {{ refuse_unless_model() }}
{% endcall %},

{{ identified_players(lists=["takers", "keepers"]) }},

{{ shootout_fit() }},

{{ shootout_effects() }},

parts as (
    select player_id, effect as role, null as from_round, draw, log_odds
    from effects
    where effect = 'taker'
    union all
    select
        player_id,
        effect,
        from_round,
        draw,
        {{ goal_log_odds(
            keeper_effect="log_odds", kick_type="shootout", round="from_round", gap="asked.standard_gap"
        ) }}
    from effects
    inner join fit_draws using (draw)
    cross join asked
    cross join unnest({{ first_rounds_of_stages() }}) as rounds (from_round)
    where effect = 'keeper'
)

select
    player_id,
    role,
    from_round,
    list(log_odds order by draw) as log_odds,
    fit.model,
    fit.population,
    {{ read_as_column() }}
from parts cross join fit
group by all
order by role desc, player_id, from_round
{% endmacro %}
