{# Our chance of winning a shootout between two named sides, exact in each draw, at any score. #}
{% macro shootout_odds_function() %}
create or replace macro shootout_odds(
    our_takers, our_keeper, their_takers, their_keeper,
    our_goals := 0, our_kicks := 0, their_goals := 0, their_kicks := 0,
    model := null, population := null, level := 0.95,
    our_standard := null, their_standard := null
) as table
with
{% call checked_arguments({
    "our_takers": "varchar[]", "our_keeper": "varchar",
    "their_takers": "varchar[]", "their_keeper": "varchar",
    "our_goals": "double", "our_kicks": "double", "their_goals": "double", "their_kicks": "double",
    "model": "varchar", "population": "varchar", "level": "double",
    "our_standard": "varchar", "their_standard": "varchar"
}) %}
    {{ refuse_unless_side("our_takers") }}
    {{ refuse_unless_side("their_takers") }}
    {{ refuse_impossible_score() }}
    {{ refuse_unless_model() }}
    {{ refuse_unless_standards() }}
{% endcall %},

{{ identified_players(
    singles=["our_keeper", "their_keeper"], lists=["our_takers", "their_takers"]
) }},

{{ shootout_fit() }},

{{ shootout_effects() }},

{{ starting_sides() }},

lineups as (select 0 as lineup, * from starters),

{{ orders_of_lineups() }},

{{ odds_of_orders(state="asked") }}

select
    {{ mean_and_interval("win_probability") }},
    n_kicking,
    fit.model,
    fit.population,
    {{ read_as_column() }},
    {{ standards_columns() }}
from odds inner join side_sizes using (lineup) cross join fit cross join asked cross join sides
group by all
{% endmacro %}


{# The same sum for scoring chances of the caller's own. #}
{% macro shootout_odds_from_chances_function() %}
create or replace macro shootout_odds_from_chances(
    our_chances, their_chances, our_goals := 0, our_kicks := 0, their_goals := 0, their_kicks := 0
) as table
with
{% call checked_arguments({
    "our_chances": "double[]", "their_chances": "double[]",
    "our_goals": "double", "our_kicks": "double", "their_goals": "double", "their_kicks": "double"
}) %}
    {% for chances in ["our_chances", "their_chances"] %}
    {{ refuse_unless_side(chances) }}
    when not list_bool_and([coalesce(p > 0 and p < 1, false) for p in arguments.{{ chances }}])
        then error('Each of {{ chances }} must be between 0 and 1, such as 0.75')
    {% endfor %}
    {{ refuse_impossible_score() }}
{% endcall %},

-- Each list repeats, until both start again together.
orders as (
    select
        0 as lineup,
        1 as draw,
        range(lcm(len(asked.our_chances), len(asked.their_chances))) as turns,
        [asked.our_chances[turn % len(asked.our_chances) + 1] for turn in turns] as ours,
        [asked.their_chances[turn % len(asked.their_chances) + 1] for turn in turns] as theirs,
        {% for round in first_rounds_of_stages() %}
        ours as ours_from_{{ round }}, theirs as theirs_from_{{ round }},
        {% endfor %}
    from asked
),

{{ odds_of_orders(state="asked") }}

select win_probability from odds
{% endmacro %}
