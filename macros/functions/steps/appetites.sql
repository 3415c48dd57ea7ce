{#
  Yields `appetites`: each player's log-weight in each draw of the choice model, `in_play` and in
  a shootout's `slot_1` to `slot_5`. They are taken to play for the team that most of them have
  been seen with, on the day after the data ends.
#}
{% macro appetites_on_pitch() %}
{{ identified_players(lists=["on_pitch"], optional=["keeper"]) }},

{% set order_features = ["shootout_kicks", "career_kicks"] %}
{% set terms = ["shootout_scale", "goalkeeper_term", "same_slot_term", "first_slot_term", "fifth_slot_term"] %}
{% for feature in merit_features() + order_features %}{% do terms.append(feature ~ "_term") %}{% endfor %}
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

features as (
    {{ choice_features("present", "history", ref("risk_sets"), ref("players"), ref("shootouts")) }}
),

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
        merit + keeper_shift as in_play,
        shootout_scale * merit + keeper_shift
        {% for feature in order_features %} + {{ feature }}_term * features.{{ feature }} {% endfor %}
            as any_slot,
        {% for career_term in ["first_slot_term", 0, 0, 0, "fifth_slot_term"] %}
        any_slot + same_slot_term * features.slot_kicks[{{ loop.index }}]
            + {{ career_term }} * features.career_kicks as slot_{{ loop.index }},
        {% endfor %}
    from present
    cross join present_checked
    inner join features on present.player_id = features.player_id
    cross join fit_draws
)
{% endmacro %}
