{#
  What each substitution before the shootout is worth, from the same draws with and without it.
  An outfield substitute replaces our last outfield taker and kicks ahead of the first weaker one.
  A keeper replaces ours and kicks last.
#}
{% macro shootout_swaps_function() %}
{% call function_head("shootout_swaps", {
    "our_takers": 11, "our_keeper": "player", "their_takers": 11, "their_keeper": "player",
    "bench := null": "players", "bench_keepers := null": "players",
    "model := null": ["conversion"], "population := null": "varchar", "level := 0.95": "level",
    "our_standard := null": standards(), "their_standard := null": standards()
}) %}
    when len(list_concat(asked.bench, asked.bench_keepers)) > 15
        then error('bench and bench_keepers can list at most 15 players between them')
{% endcall %}

fit as materialized (from steps.fit('conversion', {{ the("scope.population") }})),

effects as materialized (from steps.shootout_effects('identified', 'fit')),

starters as (from steps.starters('identified')),

sides as materialized (from steps.standards('starters', 'asked')),

merits as (
    select player_id, avg(log_odds) as merit from effects where effect = 'taker' group by player_id
),

our_side as (select * from starters inner join merits using (player_id) where side = 'ours'),

substitutes as (
    select
        row_number() over (order by part, identified.place) as lineup,
        identified.player_id,
        identified.player_name,
        part = 'bench_keepers' as in_goal,
        merits.merit,
        our_side.player_id is not null as is_playing
    from identified
    inner join merits on identified.player_id = merits.player_id
    left join our_side on identified.player_id = our_side.player_id
    where starts_with(part, 'bench')
),

swaps as materialized (
    select
        sub.lineup,
        sub.player_id,
        sub.player_name,
        sub.in_goal,
        arg_max(own.player_id, own.place) filter (where own.in_goal = sub.in_goal) as replaces_id,
        case when sub.in_goal then 12 else coalesce(
            min(own.place) filter (where not own.in_goal and own.merit < sub.merit) - 0.5,
            max(own.place) filter (where not own.in_goal)
        ) end as place
    from substitutes as sub cross join our_side as own
    group by sub.lineup, sub.player_id, sub.player_name, sub.in_goal
    having case
        when bool_or(sub.is_playing)
            then error(concat(sub.player_name, ' is both on the pitch and on the bench'))
        else true
    end
),

lineups as (
    select 0 as lineup, side, player_id, place, in_goal from starters
    union all
    select swaps.lineup, starters.side, starters.player_id, starters.place, starters.in_goal
    from swaps cross join starters
    where starters.side = 'theirs' or starters.player_id != swaps.replaces_id
    union all
    select lineup, 'ours', player_id, place, in_goal from swaps
),

odds as materialized (
    from steps.odds_of_lineups(
        'lineups', 'effects', 'fit', {{ the("sides.gap") }},
        {'our_goals': 0, 'our_kicks': 0, 'their_goals': 0, 'their_kicks': 0}
    )
),

gains as (
    select
        swapped.lineup,
        avg(swapped.win_probability) as win_probability,
        {{ mean_and_interval("swapped.win_probability - kept.win_probability", mean="gain") }},
        -- Rounding makes a tie, worth half, of a swap between two who would not kick.
        avg(0.5 + sign(round(swapped.win_probability - kept.win_probability, 14)) / 2) as prob_helps
    from odds as swapped
    inner join odds as kept on swapped.draw = kept.draw and kept.lineup = 0
    cross join asked
    group by swapped.lineup
)

select
    case when swaps.in_goal then 'keeper' else 'taker' end as swap,
    swaps.player_id,
    swaps.player_name,
    swaps.replaces_id,
    (select min(player_name) from identified where player_id = swaps.replaces_id) as replaces_name,
    gains.* exclude (lineup),
    case
        when abs(gain) < {{ smallest_gain() }} then 'no measurable difference'
        when gains.lower > 0 then 'helps'
        when gains.upper < 0 then 'hurts'
        else 'no measurable difference'
    end as verdict,
    fit.model,
    fit.population,
    {{ the("scope.read_as") }} as read_as
from swaps inner join gains using (lineup) cross join fit
order by gain desc, swaps.lineup
{% endmacro %}
