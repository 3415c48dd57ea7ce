"""Impossible arguments are errors that say why, whichever columns are asked for."""

import re

import duckdb
import pytest
from support.made_up import AWAY, HOME
from support.models import function_statements

SIDES = f"{HOME}, 'home_gk', {AWAY}, 'away_gk'"
CHANCES = "shootout_odds_from_chances([0.8], [0.7]"

REFUSALS = {
    "how_good(5, 4)": "5 goals from 4 kicks is impossible",
    "how_good(-1, 4)": "goals must be a whole number and not negative; got -1",
    "how_good(null, 4)": "goals must .* got NULL",
    "how_good(1, 2.5)": "attempts must .* got 2.5",
    "how_good(1, 'inf')": "attempts must",
    "how_good('nan', 1)": "goals must",
    "how_good(1, 2, level := 95)": "level must be between 0 and 1",
    "how_good(1, 2, level := null)": "level must .* got NULL",
    "how_good(1, 2, prior_rate := 75)": "prior_rate must be between 0 and 1",
    "how_good(1, 2, prior_kicks := 0)": "prior_kicks must be a positive",
    "how_good(1, 2, role := 'coach')": "role must be one of taker, keeper",
    "how_good(1, 2, population := 'women')": "No prior was fitted",
    "how_good(1, 2, population := 'boys')": 'no kicks of population "boys".*men, women',
    "next_placement(1, -2, 0)": "non_dominant must be a whole number",
    "next_placement(1, 2, 0, population := 'women')": "placement model was skipped.*absent",
    "find_player(' ')": "needs a name",
    "find_player('kerr', population := 'boys')": "no kicks of population",
    "compare_takers('Paulinho', 'home1')": "ambiguous.*3 candidates.*id away1.*id away2",
    "compare_takers('Sam Kerr@Home', 'home1')": 'Unknown team "Home"',
    "compare_takers('Kilian Mbape', 'home1')": 'Unknown player "Kilian Mbape". Did you mean Kylian',
    "compare_takers('Kylian Kante', 'home1')": "Unknown player",
    "compare_takers('zzz', 'qqq')": '(?s)Unknown player "qqq".*Unknown player "zzz"',
    "compare_takers('?', 'home1')": "Unknown player",
    "compare_takers(null, 'home1')": "a needs a player",
    "compare_takers('home1', 'Sam Kerr')": r"across populations: Kylian Mbappé \(men\), Sam Kerr",
    "compare_keepers('home_gk', 'away_gk', population := 'women')": 'Not in population "women"',
    "compare_takers('Sam Kerr', 'woman3', model := 'wrong_way')": "wrong_way model was skipped",
    "matchup('home1', 'away_gk', model := 'selection')": "far too low",
    "compare_keepers('home_gk', 'away_gk', model := 'selection')": "far too low",
    "shootout_order(['home1'], 'home_gk', 'away_gk', model := 'selection')": "far too low",
    "shootout_order(['home1'], 'home_gk', 'away_gk', our_standard := 'pro')": "lower, top_flight",
    "shootout_draws(['home1'], ['away_gk'], standard_gap := 2)": "must be -1, 0 or 1",
    "matchup('home1', 'away_gk', kick_type := 'final')": "kick_type must be one of",
    "who_steps_up([])": "on_pitch must list 1 to 11 players",
    "who_steps_up(['home1', 'old:7'])": "listed twice",
    "who_steps_up(['Sam Kerr'])": "choice model was skipped",
    f"likely_takers({[*HOME, 'star']}, keeper := 'home_gk')": "at most 11",
    "shootout_order(['new:' || n for n in range(27)], 'home_gk', 'away_gk')": "1 to 26",
    f"shootout_odds({[*HOME, 'star']}, 'home_gk', {AWAY}, 'away_gk')": "at most 11",
    f"shootout_odds({SIDES}, our_goals := 1)": "more goals than kicks",
    f"shootout_swaps({SIDES}, bench := ['home3'])": "both on the pitch and on the bench",
    f"{CHANCES}, our_kicks := 2)": "cannot differ by more than one",
    "shootout_odds_from_chances([80], [0.7])": "between 0 and 1",
    "shootout_odds_from_chances([0.8, null], [0.7])": "between 0 and 1",
    "aim_advice('away_gk', kick_type := 'training')": "kick_type must be one of",
    "dive_calls(['Sam Kerr'])": "placement model was skipped",
    "dive_calls(['away1'], feet := ['both'])": "feet must hold",
}


@pytest.mark.parametrize(("call_text", "reason"), REFUSALS.items())
def test_refusal(made_up_warehouse, call_text, reason):
    with duckdb.connect(made_up_warehouse, read_only=True) as connection:
        for columns in ("*", "count(*)"):
            with pytest.raises(duckdb.InvalidInputException, match=reason):
                connection.sql(f"select {columns} from {call_text}").fetchall()


def test_no_function_uses_what_a_1_x_client_lacks():
    """DuckDB 2 stores `if` as a function, which earlier versions do not have."""
    assert [sql[:60] for sql in function_statements() if re.search(r"\bif\(", sql)] == []
