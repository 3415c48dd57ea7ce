"""The descriptive tables and the shootout history, run as plain SQL on made-up tables."""

import duckdb
import numpy as np
import pandas as pd
import pytest
from scipy import special, stats
from support.made_up import EXPERIENCE
from support.models import model_sql
from support.shootouts import in_shootout, play_out, shootout_level


def run(model, warehouse=None, **tables):
    with duckdb.connect(warehouse or ":memory:", read_only=bool(warehouse)) as connection:
        for name, frame in tables.items():
            connection.register(name, frame)
        return connection.sql(model_sql(model)).df()


def wilson(hits, total):
    return pytest.approx(
        list(stats.binomtest(hits, total).proportion_ci(method="wilson")), abs=1e-9
    )


@pytest.fixture(scope="module")
def kicks():
    choices = {
        "population": ["men", "women"],
        "source": ["a", "b"],
        "competition": ["Cup", "League", None],
        "season": ["2020", "2021"],
        "kick_type": ["in_play", "shootout", "training"],
        "foot": ["left", "right", None],
        "score_state": ["level", None],
        "outcome": ["goal", "goal", "saved"],
        "shot_zone": ["left", "centre", "right", None],
        "dive_zone": ["left", "right", None],
        "excluded_reason": [None, None, None, "unrecorded_misses"],
    }
    rng = np.random.default_rng(3)
    frame = pd.DataFrame({name: rng.choice(values, 900) for name, values in choices.items()})
    return frame.assign(kick_id=frame.index, is_goal=frame.outcome == "goal")


def test_breakdowns_count_what_is_known_and_not_excluded(kicks):
    shootouts = kicks.loc[kicks.kick_type == "shootout", ["kick_id"]].assign(
        pressure="to_win", team_kick_number=5, is_complete=lambda frame: frame.kick_id % 2 == 0
    )
    found = run("kick_breakdowns", kicks=kicks, shootouts=shootouts)
    found = found.set_index(["population", "dimension", "category", "measure", "result"])
    men = kicks[(kicks.population == "men") & kicks.excluded_reason.isna()]
    played = men[men.kick_type != "training"]

    for dimension, category, measure, result, among in [
        ("all_kicks", "all", "outcome", "goal", played),
        ("all_kicks", "all", "outcome", "post", played),
        ("foot", "left", "shot_zone", "centre", played[played.foot == "left"]),
        ("kick_type", "training", "dive_zone", "left", men[men.kick_type == "training"]),
        (
            "competition_season",
            "Cup 2021",
            "outcome",
            "saved",
            played.query("competition == 'Cup' and season == '2021'"),
        ),
        (
            "pressure",
            "to_win",
            "outcome",
            "goal",
            men.query("kick_type == 'shootout' and kick_id % 2 == 0"),
        ),
    ]:
        row = found.loc["men", dimension, category, measure, result]
        hits, total = int((among[measure] == result).sum()), int(among[measure].count())
        assert (row.n_results, row.n_kicks) == (hits, total)
        assert [row.share_lower, row.share_upper] == wilson(hits, total)
    np.testing.assert_allclose(found.share.groupby(level=[0, 1, 2, 3]).sum(), 1)


def test_scoring_by_shot_and_dive(kicks):
    counted = kicks[kicks.excluded_reason.isna() & (kicks.kick_type != "training")]
    cells = counted.groupby(["population", "shot_zone", "dive_zone"]).is_goal
    found = run("shot_dive_scoring", kicks=kicks)
    assert list(found.scoring_rate) == pytest.approx(list(cells.mean()))
    for row, hits, total in zip(found.itertuples(), cells.sum(), cells.size(), strict=True):
        assert [row.scoring_rate_lower, row.scoring_rate_upper] == wilson(hits, total)


@pytest.mark.parametrize(
    ("turns", "outcomes"), [("ABABABABABABAB", "11011110111110"), ("ABBAABB", "1001100")]
)
def test_history_follows_the_game_tree(made_up_warehouse, made, turns, outcomes):
    """A is the higher side, and its one taker is the star. No player of B is on record."""
    against = {
        "A": shootout_level(made, gap=1) + in_shootout(made, "keeper", "poor_gk"),
        "B": shootout_level(made, gap=-1),
    }
    sd = made.parameter("conversion", "taker_sd") * made.parameter("conversion", "shootout_carry")
    spread = stats.norm.ppf(np.linspace(0.0001, 0.9999, 5000))[:, None] * sd
    typical = {side: special.expit(against[side] + spread).mean(axis=0) for side in "AB"}
    star = special.expit(against["A"] + in_shootout(made, "taker", "star"))

    rows, expected = [], []
    goals, taken = {"A": 0, "B": 0}, {"A": 0, "B": 0}
    for number, (side, scored) in enumerate(zip(turns, map(int, outcomes), strict=True), start=1):
        other = "B" if side == "A" else "A"
        before, missed, goal = (
            play_out(
                [typical[side]],
                [typical[other]],
                (goals[side] + g, taken[side] + k, goals[other], taken[other]),
            )
            for g, k in [(0, 0), (0, 1), (1, 1)]
        )
        chance = star if side == "A" else typical[side]
        run_up = chance * goal + (1 - chance) * missed
        expected.append([np.mean(draws) for draws in (before, run_up, goal if scored else missed)])
        rows.append(
            {
                "kick_id": number,
                "shootout_kick_number": number,
                "team_kick_number": taken[side] + 1,
                "team": side,
                "kicks_first": side == "A",
                "goals_for": goals[side],
                "goals_against": goals[other],
                "is_goal": bool(scored),
            }
        )
        goals[side] += scored
        taken[side] += 1
    shootouts = pd.DataFrame(rows).assign(population="men", shootout_id="final", is_complete=True)
    kicks = shootouts[["kick_id"]].assign(
        taker_id=shootouts.team.map({"A": "star"}), keeper_id=shootouts.team.map({"A": "poor_gk"})
    )

    found = run(
        "shootout_win_probabilities",
        made_up_warehouse,
        shootouts=shootouts,
        kicks=kicks,
        int_roles=kicks.assign(experience=kicks.taker_id.map(EXPERIENCE)),
        int_standard_gaps=kicks.assign(standard_gap=shootouts.team.map({"A": 1, "B": -1})),
    )

    columns = ["win_prob_before", "win_prob_at_run_up", "win_prob_after"]
    np.testing.assert_allclose(found[columns], expected, atol=1e-4)
    assert found.win_prob_after.iloc[-1] == 0
