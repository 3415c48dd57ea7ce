"""What the models must achieve on real kicks that they never saw."""

import shutil

import duckdb
import pytest
from support.dbt import PROJECT

from benchmarks import rivals

pytestmark = pytest.mark.slow


def scores_of(database, last_season, task):
    with duckdb.connect(database, read_only=True) as connection:
        scores = connection.execute(
            "from backtest_scores join backtest_status using (task, population) where task = ?",
            [task],
        ).df()
    assert scores["trained_to"].str.startswith(str(last_season)).all()
    assert scores["n"].nunique() == 1
    return scores.set_index("predictor")


def test_choice_knows_who_steps_up(whoscored_warehouse):
    scores = scores_of(whoscored_warehouse, 2023, "taker_choice")
    assert scores["log_loss"].idxmin() == scores["first_pick_accuracy"].idxmax() == "spotkick"
    assert scores.loc["spotkick", "log_loss"] <= 1.15
    assert scores.loc["spotkick", "first_pick_accuracy"] >= 0.6


def test_goals_on_transfermarkt(real_data, tmp_path):
    sheets = tmp_path / "data" / "sheets"
    sheets.mkdir(parents=True)
    shutil.copy(real_data / "sheets/sheets/transfermarkt.csv", sheets)
    shutil.copy(PROJECT / "examples/mappings/transfermarkt.yml", sheets)
    build = rivals.build(sheets.parent, "{backtest_last_season: 2019}", tmp_path)
    scores = scores_of(build.database, 2019, "goal")

    losses = scores["log_loss"]
    for rival in ("published", "fixed_prior", "base_rate"):
        assert losses[rival] - losses["spotkick"] >= 0.004 * losses["base_rate"], rival
    by_kick_type = scores.loc["kick_type_rate"]
    assert by_kick_type["log_loss_difference"] > 2 * by_kick_type["difference_se"]
    assert scores.loc["spotkick", "calibration_error"] < 0.025
    for task in ("in_play_goal", "shootout_goal"):
        ours = scores_of(build.database, 2019, task).loc["spotkick"]
        assert abs(ours["calibration_slope"] - 1) < 2 * ours["slope_se"], task
    coin = scores_of(build.database, 2019, "shootout_winner").loc["base_rate"]
    assert coin["log_loss_difference"] > 0
