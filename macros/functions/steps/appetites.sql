{#
  Each player's log-weight in each draw of the choice model, `in_play` and in a shootout's `slot_1` to
  `slot_5`. They are taken to play for the team that most of them have been seen with, on the day
  after the data ends.
#}
{% macro appetite_step() %}
{% set of_order = ["shootout_kicks", "career_kicks"] %}
create or replace macro steps.appetites(player_rows, fit_row) as table
with match_kicks as (
    select k.* from {{ kicks_in_time(ref("kicks")) }} as k
    semi join query_table(fit_row) using (population)
),

today as (select coalesce(max(k.known_on), date '2000-01-01') as asked_on from match_kicks as k),

history as (
    select k.* replace (coalesce(k.known_on, today.asked_on) as known_on)
    from match_kicks as k cross join today
    where k.taker_id in (select player_id from query_table(player_rows))
),

their_team as (
    select arg_max(shared.team, (shared.n_players, shared.years, shared.team)) as team
    from (
        select s.team, count(*) as n_players, sum(coalesce(s.last_year, 0)) as years
        from {{ ref("squads") }} as s semi join query_table(player_rows) using (player_id)
        group by s.team
    ) as shared
),

present as materialized (
    select
        0 as occasion,
        player_id,
        player_name,
        their_team.team,
        today.asked_on,
        bool_or(case when is_keeper_named then part = 'keeper' else is_keeper end) as keeps_goal,
        row_number() over (order by player_id) - 1 as seat
    from (select *, bool_or(part = 'keeper') over () as is_keeper_named from query_table(player_rows))
    cross join their_team cross join today
    group by player_id, player_name, their_team.team, today.asked_on
    qualify case
        when seat > 10 then error('A side has at most 11 players, its keeper included')
        else true
    end
),

features as materialized (
    {{ choice_features("present", "history", ref("risk_sets"), ref("players"), ref("shootouts")) }}
),

-- The term <name>_term multiplies the feature <name>.
sums as (
    select
        player_id,
        draw,
        sum(part) filter (where not list_contains({{ of_order }}, feature)) as merit,
        sum(part) filter (where list_contains({{ of_order }}, feature)) as in_order
    from (
        select f.*, generate_subscripts(p.draws, 1) as draw, f.amount * unnest(p.draws) as part
        from (select * exclude (occasion, has_record, slot_kicks) from features)
        unpivot (amount for feature in (* exclude (player_id))) as f
        inner join {{ ref("parameter_draws") }} as p on p.parameter = f.feature || '_term'
        semi join query_table(fit_row) using (model, population)
    )
    group by all
)

select
    present.*,
    features.has_record,
    draw,
    goalkeeper_term * keeps_goal::double as keeper_shift,
    merit + keeper_shift as in_play,
    {% for career_term in ["first_slot_term", 0, 0, 0, "fifth_slot_term"] %}
    shootout_scale * merit + keeper_shift + in_order
        + same_slot_term * features.slot_kicks[{{ loop.index }}]
        + {{ career_term }} * features.career_kicks as slot_{{ loop.index }},
    {% endfor %}
from present
inner join features using (player_id)
inner join sums using (player_id)
inner join {{ draws_of("query_table(fit_row)", [
    "shootout_scale", "goalkeeper_term", "same_slot_term", "first_slot_term", "fifth_slot_term"
]) }} using (draw)
{% endmacro %}
