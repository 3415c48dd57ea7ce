"""From a simulated sheet, through the SQL and a fit, to the table `what_matters`."""

import duckdb
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from scipy.special import expit
from scipy.stats import linregress
from support.folklore import USUAL, World, first_sides_share_of_wins
from support.models import Models, sheet_models

from spotkick.bayes.fit import fit
from spotkick.bayes.models import circumstances
from spotkick.bayes.settings import Settings
from spotkick.bayes.summaries import summaries

YEARS = range(2010, 2025)
PLANTED = {
    **{"shootout": -0.4, "kicking_first": 0.3, "must_score": -0.5, "to_win": 0.6},
    **{"first_round": 0.5, "sudden_death": -0.5, "left_foot": 0.3, "defender": -0.3},
    **{"at_home": 0.3, "behind": -0.4, "late_in_match": -0.4, "trend": 0.3},
}


def answers(world, folder):
    models = sheet_models(world.write(folder), backtest=False)
    kicks = models.frame("int_circumstance_kicks").drop(columns=["population", "fold"])
    result = fit(circumstances, circumstances.prepare(kicks), Settings("informed", 1000, 1), print)
    assert result.error is None
    rows = pa.concat_tables(summaries(circumstances, result, circumstances.IMPARTIAL))
    labels = "*, 'circumstances' as model, 'men' as population"
    models.connection.from_arrow(rows).project(labels).create("int_fit_results")
    found = models.frame("what_matters").set_index("question")
    print(found.drop(columns=["subject", "compared_with", "population"]).round(3).to_string())
    return found


@pytest.mark.parametrize(
    "effects", [{"must_score": -1.5, "to_win": 1}, {"kicking_first": -0.4, "sudden_death": -1}]
)
def test_the_first_sides_chance_is_that_of_shootouts_played_out(effects):
    exact = circumstances.chance_that_first_wins(1.0, {"kicking_first": 0} | effects)
    assert abs(exact - 0.5) > 0.04
    assert exact == pytest.approx(first_sides_share_of_wins(1.0, effects, 4000), abs=0.02)


def test_with_no_pressure_the_toss_is_worth_nothing():
    terms = {"kicking_first": 0, "first_round": 0.4, "sudden_death": -0.3}
    assert circumstances.chance_that_first_wins(1.0, terms) == pytest.approx(0.5)


@pytest.mark.slow
def test_it_recovers_planted_effects(tmp_path):
    world = World(1, **PLANTED, specialist=0.5)
    world.add_league("League", YEARS, 3500)
    world.add_league("Cup", YEARS, 1500)
    world.add_cup(YEARS, 700)
    found = answers(world, tmp_path)

    usual = found["compared_rate"].fillna(found["observed_rate"])
    log_odds = np.log(usual / (1 - usual))
    truth = expit(log_odds + [PLANTED.get(question, 0) for question in found.index]) - usual
    truth["kicking_first"] = first_sides_share_of_wins(USUAL - 0.4, PLANTED, 20_000) - 0.5
    in_shootouts = log_odds["shootout_keepers"]
    truth["shootout_keepers"] = expit(in_shootouts + world.specialism).std()
    errors = (found["estimate"] - truth) / ((found["upper"] - found["lower"]) / 3.92)
    assert errors.abs().max() < 3, errors
    assert (errors.abs() < 1.96).sum() >= len(found) - 2

    for question, effect in PLANTED.items():
        assert found.loc[question, "verdict"].endswith("higher" if effect > 0 else "lower")
    assert found.loc["shootout_keepers", "verdict"] == "varies"
    assert set(found.loc[["forward", "ahead"], "verdict"]) == {"no measurable effect"}
    assert "goalkeeper" not in found.index


@pytest.mark.slow
def test_it_finds_nothing_where_only_the_raw_shares_differ(tmp_path):
    """Sides have bad days, a hard league joins late, and another comes to record its misses."""
    world = World(2, day=0.6)
    world.add_league("Old League", YEARS, 2500)
    world.add_league("New League", range(2020, 2025), 1500, generosity=-0.45)
    world.add_league("Lax League", YEARS, 3000, misses_kept=lambda year: (year - 2011) / 13)
    world.add_league("Cup", YEARS, 1000)
    world.add_cup(YEARS, 600)
    kicks = pd.DataFrame(world.rows).query("kick_type == 'in_play'")
    assert linregress(kicks["season"], kicks["outcome"] == "goal").pvalue < 1e-6
    found = answers(world, tmp_path)

    assert len(found) == 15
    assert (found["verdict"] != "no measurable effect").sum() <= 1
    assert not found["verdict"].isin(["higher", "lower", "varies"]).any()
    traps = ["must_score", "trend", "shootout_keepers"]
    assert set(found.loc[traps, "verdict"]) == {"no measurable effect"}


@pytest.mark.slow
def test_a_step_is_not_called_a_trend(tmp_path):
    world = World(3)
    world.add_league("League", range(2010, 2019), 5400)
    world.add_league("League", range(2019, 2025), 3600, generosity=0.4)
    found = answers(world, tmp_path)
    assert found.loc["trend", "verdict"] == "no measurable effect"
    step = found.loc["step"]
    assert (step["verdict"], step["subject"]) == ("higher", "a kick from 2019 on")
    assert step["lower"] < expit(USUAL + 0.4) - expit(USUAL) < step["upper"]


@pytest.mark.parametrize(
    ("rise", "n_steps"),
    [
        (lambda year: 0.4 * (year >= 2019), range(18, 21)),
        (lambda year: 0.04 * (year - 2017), range(3)),
        (lambda year: 0 * year, range(2)),
    ],
)
def test_steps_are_found_where_there_are_steps(rise, n_steps):
    """In twenty populations, of which each also gains an easy league late on."""
    rng, size = np.random.default_rng(4), 20 * 15_000
    year, is_easy = rng.choice(YEARS, size), rng.random(size) < 0.5
    is_easy &= year >= 2015
    kicks = pd.DataFrame({"population": np.arange(size) % 20, "collection": is_easy}).assign(
        **dict.fromkeys(("season_year", "recent_year"), year),
        **{"earlier_year": 2009, "kick_type": "in_play", "shootout_side": None},
        kick_id=np.arange(size),
        is_goal=rng.random(size) < expit(USUAL + rise(year) + 0.5 * is_easy),
    )
    connection = duckdb.connect()
    connection.from_df(kicks).create("int_circumstances")
    steps = Models(connection).frame("int_scoring_steps")
    assert len(steps) in n_steps
    assert len(steps) < 10 or (steps["step_year"] == 2019).mean() > 0.8


def test_kicks_that_answer_no_question_are_not_fitted(tmp_path):
    (tmp_path / "sheets").mkdir()
    rows = ["men,Anvil,Gasket,goal,left", "men,Gasket,Hasp,saved,left"]
    rows += ["women,Bobbin,Ingot,goal,left", "women,Cog,Ingot,saved,right"]
    (tmp_path / "sheets/a.csv").write_text(
        "\n".join(["population,taker,keeper,outcome,foot", *rows])
    )
    fitted = sheet_models(tmp_path, backtest=False).frame("int_circumstance_kicks")
    assert fitted["population"].tolist() == ["women", "women"]
