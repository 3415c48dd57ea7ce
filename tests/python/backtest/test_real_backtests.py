"""What the models must achieve on real kicks that they never saw."""

import shutil

import duckdb
import pytest
from support.dbt import PROJECT, dbt_build

pytestmark = pytest.mark.slow


def scores_of(warehouse, data, last_season, task):
    """Builds as far as the scores, unless `warehouse` is already published."""
    database = warehouse / "spotkick.duckdb"
    if not database.exists():
        vars = {"backtest_last_season": last_season}
        database = dbt_build(warehouse, data=data, select="+backtest_status", vars=vars).database
    with duckdb.connect(database, read_only=True) as connection:
        scores = connection.execute(
            "from backtest_scores join backtest_status using (task, population) where task = ?",
            [task],
        ).df()
    assert scores["trained_to"].str.startswith(str(last_season)).all()
    assert scores["n"].nunique() == 1
    return scores.set_index("predictor")


def test_choice_knows_who_steps_up_better_than_selection(shared_warehouses, real_data):
    warehouse = shared_warehouses / "whoscored_to_2023"
    scores = scores_of(warehouse, real_data / "whoscored", 2023, "taker_choice")
    assert scores["log_loss"].idxmin() == "spotkick"
    assert scores.loc["spotkick", "log_loss"] < scores.loc["published", "log_loss"]
    picks = scores["first_pick_accuracy"]
    assert picks[["spotkick", "most_past_kicks"]].min() > 3 * picks["base_rate"]


@pytest.mark.extended
def test_goals_on_transfermarkt(shared_warehouses, real_data, tmp_path):
    sheets = tmp_path / "sheets"
    sheets.mkdir()
    shutil.copy(real_data / "sheets/sheets/transfermarkt.csv", sheets)
    shutil.copy(PROJECT / "examples/mappings/transfermarkt.yml", sheets)
    scores = scores_of(shared_warehouses / "transfermarkt", tmp_path, 2020, "goal")

    losses = scores["log_loss"]
    for rival in ("published", "fixed_prior", "base_rate"):
        assert losses[rival] - losses["spotkick"] >= 0.004 * losses["base_rate"], rival
    by_kick_type = scores.loc["kick_type_rate"]
    assert by_kick_type["log_loss_difference"] > -2 * by_kick_type["difference_se"]
    assert scores.loc["spotkick", "calibration_error"] < 0.025
