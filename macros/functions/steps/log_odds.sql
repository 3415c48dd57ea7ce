{#
  The log-odds of a goal today are a situation's level, plus what the taker and the keeper add. No
  term is named here: `term_values` has them from the model's own definitions.
#}
{% macro log_odds_steps() %}
-- The level in each draw, `by_round` from 1 to 6, for a taker whose side is a `gap` above the other.
create or replace macro steps.levels(fit_row, of_kick_type, gaps) as table
with situations as (
    select * from {{ ref("term_values") }} as v
    where v.kick_type = of_kick_type and v.standard_gap in (select unnest(gaps))
)

select gap, draw, list(log_odds order by round) as by_round
from (
    select sums.standard_gap as gap, draw, round, arg_max(log_odds, from_round) as log_odds
    from {{ term_sums("situations", "query_table(fit_row)") }} as sums
    inner join range(1, 7) as rounds (round) on from_round <= round
    group by all
)
group by all;

-- What each wanted (player_id, effect) adds. In a shootout only a share of an effect counts.
create or replace macro steps.players_add(wanted_rows, fit_row, of_kick_type) as table
with traits as (
    select * from {{ ref("term_values") }} as v
    where v.kick_type = of_kick_type and player_id in (select player_id from query_table(wanted_rows))
)

select own.* replace (
    own.log_odds * coalesce(case when of_kick_type = 'shootout' then shootout_carry end, 1)
    + coalesce(terms.log_odds, 0) as log_odds
)
from steps.effects(wanted_rows, fit_row) as own
inner join {{ draws_of("query_table(fit_row)", ["intercept", "shootout_carry"]) }} using (draw)
left join {{ term_sums("traits", "query_table(fit_row)") }} as terms
    on own.player_id = terms.player_id and own.draw = terms.draw and own.effect = 'taker'
{% endmacro %}


{#
  A relation of a row a draw of each situation or player in `values`, which are rows of term_values,
  for each of `fits`. Decimals sum the same in any order.
#}
{% macro term_sums(values, fits) %}
(
    select * exclude (part), sum(part::decimal(18, 12))::double as log_odds
    from (
        select
            p.population,
            v.standard_gap,
            v.from_round,
            v.player_id,
            generate_subscripts(p.draws, 1) as draw,
            v.value * unnest(p.draws) as part
        from {{ values }} as v
        inner join {{ ref("parameter_draws") }} as p on v.term = p.parameter
        semi join {{ fits }} as f on p.model = f.model and p.population = f.population
    )
    group by all
)
{% endmacro %}
