{#
  Yields `appetites`: each player's log-weight in each draw of the choice model, by slot. They are
  taken to play for the team that most of them have been seen with, on the day after the data ends.
#}
{% macro appetites_on_pitch() %}
{{ identified_players(lists=["on_pitch"], optional=["keeper"]) }},

{% set terms = ["goalkeeper_term", "shootout_kicks_term", "shootout_scale", "fifth_slot_scale"] %}
{% for feature in merit_features() %}{% do terms.append(feature ~ "_term") %}{% endfor %}
{{ fit_with_draws("'choice'", terms) }},

match_kicks as (
    select k.* from {{ kicks_in_time(ref("kicks")) }} as k semi join fit on k.population = fit.population
),

today as (select coalesce(max(k.known_on), date '2000-01-01') as asked_on from match_kicks as k),

history as (
    select k.* replace (coalesce(k.known_on, today.asked_on) as known_on)
    from match_kicks as k cross join today
    semi join identified on k.taker_id = identified.player_id
),

their_team as (
    select arg_max(shared.team, (shared.n_players, shared.years, shared.team)) as team
    from (
        select s.team, count(*) as n_players, sum(coalesce(s.last_year, 0)) as years
        from {{ ref("squads") }} as s semi join identified on s.player_id = identified.player_id
        group by s.team
    ) as shared
),

present as (
    select
        0 as occasion,
        player_id,
        player_name,
        their_team.team,
        today.asked_on,
        bool_or(case when asked.keeper is null then is_keeper else part = 'keeper' end)
            as keeps_goal,
        row_number() over (order by player_id) - 1 as seat
    from identified cross join asked cross join their_team cross join today
    group by player_id, player_name, their_team.team, today.asked_on
),

present_checked as materialized (
    select count(*) as n_present from present
    having case
        when count(*) > 11 then error('A side has at most 11 players, its keeper included')
        else true
    end
),

features as ({{ choice_features("present", "history", ref("risk_sets"), ref("players")) }}),

appetites as (
    select
        present.*,
        features.has_record,
        draw,
        {% for feature in merit_features() %}
        {{ "+" if not loop.first }} {{ feature }}_term * features.{{ feature }}
        {% endfor %}
            as merit,
        goalkeeper_term * keeps_goal::double as keeper_shift,
        keeper_shift + shootout_kicks_term * features.shootout_kicks as shootout_shift,
        merit + keeper_shift as in_play,
        shootout_scale * merit + shootout_shift as early_slot,
        fifth_slot_scale * merit + shootout_shift as fifth_slot
    from present
    cross join present_checked
    inner join features on present.player_id = features.player_id
    cross join fit_draws
)
{% endmacro %}


{# Each player's chance of taking a kick in play, or the first of a shootout. #}
{% macro who_steps_up_function() %}
create or replace macro who_steps_up(
    on_pitch, keeper := null, kick_type := 'in_play', population := null, level := 0.95
) as table
with
{% call checked_arguments({
    "on_pitch": "varchar[]", "keeper": "varchar", "kick_type": "varchar",
    "population": "varchar", "level": "double"
}) %}
    {{ refuse_unless_side("on_pitch") }}
    {{ refuse_unless_among("kick_type", ["in_play", "shootout"]) }}
{% endcall %},

{{ appetites_on_pitch() }},

chances as (
    select
        appetites.*,
        exp(case when asked.kick_type = 'in_play' then in_play else early_slot end) as weight,
        weight / sum(weight) over (partition by draw) as chance
    from appetites cross join asked
)

select
    player_id,
    player_name,
    {{ mean_and_interval("chance") }},
    has_record,
    asked.kick_type,
    fit.population,
    {{ read_as_column() }},
    chances.team
from chances cross join fit cross join asked
group by all
order by round(estimate, 9) desc, player_id
{% endmacro %}


{#
  Each player's chance of being among a shootout's first five. Slots are filled one by one from
  those left, so only the set already chosen matters: a bit mask, of which there are at most 330.
#}
{% macro likely_takers_function() %}
create or replace macro likely_takers(on_pitch, keeper := null, population := null) as table
with
{% call checked_arguments({
    "on_pitch": "varchar[]", "keeper": "varchar", "population": "varchar"
}) %}
    {{ refuse_unless_side("on_pitch") }}
{% endcall %},

{{ appetites_on_pitch() }},

-- The floor keeps the weight still to be chosen from rounding to nothing.
weights as (
    select
        draw,
        1 << seat::integer as bit,
        exp(greatest(early_slot - max(early_slot) over (partition by draw), -25)) as early,
        exp(greatest(fifth_slot - max(fifth_slot) over (partition by draw), -25)) as fifth
    from appetites
),

chosen_0 as (
    select draw, 0 as mask, 1.0 as chance, sum(early) as early_left, sum(fifth) as fifth_left
    from weights
    group by draw
),

{% for slot in range(1, 5) %}
chosen_{{ slot }} as (
    select
        draw,
        so_far.mask | bit as mask,
        sum(so_far.chance * early / so_far.early_left) as chance,
        any_value(so_far.early_left - early) as early_left,
        any_value(so_far.fifth_left - fifth) as fifth_left
    from chosen_{{ slot - 1 }} as so_far inner join weights using (draw)
    where so_far.mask & bit = 0
    group by draw, so_far.mask | bit
),
{% endfor %}

left_out as (
    select bit, sum(chance * (1 - fifth / fifth_left)) as total
    from chosen_4 inner join weights using (draw)
    where mask & bit = 0
    group by bit
),

first_slot as (
    select bit, count(*) as n_draws, avg(early / early_left) as prob_first
    from weights inner join chosen_0 using (draw)
    group by bit
)

select
    player_id,
    player_name,
    least(1 - coalesce(total, 0) / n_draws, 1) as prob_first_five,
    prob_first,
    player_id in (select f.player_id from features as f where f.has_record) as has_record,
    fit.population,
    {{ read_as_column() }},
    present.team
from present
inner join first_slot on 1 << seat::integer = first_slot.bit
left join left_out on first_slot.bit = left_out.bit
cross join fit
order by round(prob_first_five, 9) desc, round(prob_first, 9) desc, player_id
{% endmacro %}
