{% macro shootout_steps() %}
-- What each player adds in a shootout, as a taker and, if he is one, as a keeper.
create or replace macro steps.shootout_effects(player_rows, fit_row) as table
with roles as (
    select player_id, 'taker' as effect from query_table(player_rows)
    union all
    select player_id, 'keeper' from query_table(player_rows) where contains(part, 'keeper')
)
from steps.players_add('roles', fit_row, 'shootout');

-- Both sides in kicking order. A keeper not among the takers kicks last.
create or replace macro steps.starters(player_rows) as table
select
    case when starts_with(part, 'our') then 'ours' else 'theirs' end as side,
    player_id,
    min(case when ends_with(part, 'keeper') then 12 else place end)::double as place,
    bool_or(ends_with(part, 'keeper')) as in_goal
from query_table(player_rows)
where not starts_with(part, 'bench')
group by side, player_id;

-- Each side's standard, and our `gap` over them. One that is not stated is the top flight if more
-- than half of the side's named players were last seen with such a team.
create or replace macro steps.standards(starter_rows, stated_row) as table
with shown as (
    select side, avg(coalesce(teams.standard = 'top_flight', false)::integer) > 0.5 as is_top
    from query_table(starter_rows)
    left join {{ ref("players") }} as p using (player_id)
    left join {{ ref("team_standards") }} as teams
        on p.population = teams.population and p.last_team = teams.team
    where not {{ is_unnamed("player_id") }}
    group by side
)

select
    {% for side in ["our", "their"] %}
    coalesce(
        stated.{{ side }}_standard,
        case when list_contains(top_sides, '{{ side }}s') then 'top_flight' else 'lower' end
    ) as of_{{ side }}s,
    {% endfor %}
    {{ standard_gap("of_ours", "of_theirs") }} as gap
from query_table(stated_row) as stated, (select list(side) as top_sides from shown where is_top);

-- Our chance of winning from a score, for each lineup and draw. Each side has its takers' log-odds
-- in kicking order, and starts again once all have kicked. To those is added its level by round.
create or replace macro steps.odds(orders, score) as table
with horizons as (
    select
        *,
        state.our_goals - state.their_goals as lead,
        state.our_kicks::bigint as ours_taken,
        state.their_kicks::bigint as theirs_taken,
        greatest(5, ours_taken, theirs_taken) as last_round
    from (select unnest(orders, recursive := true)), (select score as state)
),

sudden_death as (
    select
        *,
        [
            {'p': {{ chance_in_round("ours", "r") }}, 'q': {{ chance_in_round("theirs", "r") }}}
            for r in range(last_round + 1, last_round + 1 + lcm(len(ours), len(theirs)))
        ] as pairs,
        [pair['p'] * (1 - pair['q']) for pair in pairs] as wins,
        [pair['p'] * pair['q'] + (1 - pair['p']) * (1 - pair['q']) for pair in pairs] as ties
    from horizons
),

rounds_ahead as (
    select
        lineup,
        draw,
        lead,
        {% for side in ["ours", "theirs"] %} {% for round in range(1, 6) %}
        case
            when last_round - {{ 5 - round }} <= {{ side }}_taken then 0
            else {{ chance_in_round(side, "last_round - %d" % (5 - round)) }}
        end as {{ side }}_{{ round }},
        {% endfor %} {% endfor %}
        -- One pass through the order, then the geometric series of passes that end level.
        list_sum([wins[k] * coalesce(list_product(ties[:k - 1]), 1) for k in range(1, len(wins) + 1)])
        / (1 - list_product(ties)) as tiebreak
    from sudden_death
)

from {{ win_probabilities("rounds_ahead", ["lineup", "draw"]) }};

-- The same for lineups (lineup, side, player_id, place, in_goal). The larger side drops its last
-- outfield players until the numbers are equal.
create or replace macro steps.odds_of_lineups(lineup_rows, effect_rows, fit_row, our_gap, score)
as table
with side_sizes as materialized (
    select lineup, min(n_players) as n_kicking
    from (select lineup, count(*) as n_players from query_table(lineup_rows) group by lineup, side)
    group by lineup
    having case
        when max(n_players) > 11 then error('A side has at most 11 players, its keeper included')
        else true
    end
),

kept as (
    select * from query_table(lineup_rows) inner join side_sizes using (lineup)
    qualify row_number() over (partition by lineup, side order by in_goal desc, place) <= n_kicking
),

duels as (
    select kept.lineup, kept.side, kept.place, shot.draw, shot.log_odds + stop.log_odds as log_odds
    from kept
    inner join kept as facing
        on kept.lineup = facing.lineup and kept.side != facing.side and facing.in_goal
    inner join query_table(effect_rows) as shot
        on kept.player_id = shot.player_id and shot.effect = 'taker'
    inner join query_table(effect_rows) as stop
        on facing.player_id = stop.player_id and shot.draw = stop.draw and stop.effect = 'keeper'
),

levels as materialized (from steps.levels(fit_row, 'shootout', [our_gap, -our_gap])),

kicking_orders as (
    select orders.*, own.by_round as ours_level, other.by_round as theirs_level
    from (
        select
            lineup,
            draw,
            list(log_odds order by place) filter (where side = 'ours') as ours,
            list(log_odds order by place) filter (where side = 'theirs') as theirs
        from duels
        group by lineup, draw
    ) as orders
    inner join levels as own on orders.draw = own.draw and own.gap = our_gap
    inner join levels as other on orders.draw = other.draw and other.gap = -our_gap
)

select * from steps.odds({{ rows_of("kicking_orders") }}, score) inner join side_sizes using (lineup)
{% endmacro %}


{% macro chance_in_round(side, round) -%}
{{ chance_from("{0}[({1} - 1) % len({0}) + 1] + {0}_level[least({1}, 6)]".format(side, round)) }}
{%- endmacro %}


{# The plan's name for a place that nobody fills yet. #}
{% macro is_unnamed(player_id) %}regexp_full_match({{ player_id }}, 'new:Unnamed \d+'){% endmacro %}
