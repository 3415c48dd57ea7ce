{# Our chance of winning a shootout between two named sides, exact in each draw, at any score. #}
{% macro shootout_odds_function() %}
{% call function_head("shootout_odds", {
    "our_takers": 11, "our_keeper": "player", "their_takers": 11, "their_keeper": "player",
    "our_goals := 0": "count", "our_kicks := 0": "count",
    "their_goals := 0": "count", "their_kicks := 0": "count",
    "model := null": ["conversion"], "population := null": "varchar", "level := 0.95": "level",
    "our_standard := null": standards(), "their_standard := null": standards()
}) %}
    {{ refuse_impossible_score() }}
{% endcall %}

fit as materialized (from steps.fit('conversion', {{ the("scope.population") }})),

effects as materialized (from steps.shootout_effects('identified', 'fit')),

starters as (from steps.starters('identified')),

sides as materialized (from steps.standards('starters', 'asked')),

lineups as (select 0 as lineup, * from starters)

select
    {{ mean_and_interval("win_probability") }},
    n_kicking,
    fit.model,
    fit.population,
    scope.read_as,
    sides.of_ours as our_standard,
    sides.of_theirs as their_standard
from steps.odds_of_lineups('lineups', 'effects', 'fit', {{ the("sides.gap") }}, {{ the("asked") }})
cross join fit cross join asked cross join sides cross join scope
group by all
{% endmacro %}


{# The same sum for scoring chances of the caller's own. #}
{% macro shootout_odds_from_chances_function() %}
{% call function_head("shootout_odds_from_chances", {
    "our_chances": "double[]", "their_chances": "double[]",
    "our_goals := 0": "count", "our_kicks := 0": "count",
    "their_goals := 0": "count", "their_kicks := 0": "count"
}) %}
    {% for chances in ["our_chances", "their_chances"] %}
    {{ refusal_of(chances, 11) }}
    when not list_bool_and([coalesce(p > 0 and p < 1, false) for p in asked.{{ chances }}])
        then error('Each of {{ chances }} must be between 0 and 1, such as 0.75')
    {% endfor %}
    {{ refuse_impossible_score() }}
{% endcall %}

kicking_orders as (
    select
        0 as lineup,
        1 as draw,
        {% for side in ["our", "their"] %}
        [ln(p / (1 - p)) for p in asked.{{ side }}_chances] as {{ side }}s,
        [0, 0, 0, 0, 0, 0] as {{ side }}s_level,
        {% endfor %}
    from asked
)

select win_probability from steps.odds({{ rows_of("kicking_orders") }}, {{ the("asked") }})
{% endmacro %}


{% macro refuse_impossible_score() %}
{% set our_goals, our_kicks = "asked.our_goals", "asked.our_kicks" %}
{% set their_goals, their_kicks = "asked.their_goals", "asked.their_kicks" %}
when {{ our_goals }} > {{ our_kicks }} or {{ their_goals }} > {{ their_kicks }}
    then error('A side cannot have more goals than kicks')
when abs({{ our_kicks }} - {{ their_kicks }}) > 1
    then error('The sides kick in turn, so their numbers of kicks cannot differ by more than one')
when {{ our_kicks }} + {{ their_kicks }} > 0 and not (
    {{ could_have_kicked_last(our_goals, our_kicks, their_goals, their_kicks) }}
    or {{ could_have_kicked_last(their_goals, their_kicks, our_goals, our_kicks) }}
) then error('No shootout reaches this score: it would have ended earlier')
{% endmacro %}


{# Whether the shootout was still open before this side's latest kick, scored or missed. #}
{% macro could_have_kicked_last(goals, kicks, other_goals, other_kicks) %}
{% set last_round = "greatest(5, " ~ kicks ~ " - 1, " ~ other_kicks ~ ")" %}
({{ kicks }} >= {{ other_kicks }} and (
    {% for scored in [0, 1] %}
    {{ "or" if not loop.first }} (
        {{ goals }} - {{ scored }} between 0 and {{ kicks }} - 1
        and {{ goals }} - {{ scored }} - {{ other_goals }}
            between {{ kicks }} - 1 - {{ last_round }} and {{ last_round }} - {{ other_kicks }}
    )
    {% endfor %}
))
{% endmacro %}
