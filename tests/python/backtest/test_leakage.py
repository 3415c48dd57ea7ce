"""Whatever happens after the split, the fits learn the same and the predictors say the same."""

import pandas as pd
import pytest
from support.made_up_backtest import FIRST_TEST_SEASON, FIT_INPUTS, league_kicks, models_of

KEYS = ["task", "predictor", "case_id", "event"]


def kicks_with_traps():
    """A league whose past a careless backtest would judge by its future."""
    kicks = league_kicks()
    is_future, in_play = kicks["season"] >= FIRST_TEST_SEASON, kicks["kick_type"] == "in_play"
    # A cup with too few past goals in a row to be excluded, unless the run goes on.
    has_shootout = kicks["match"].isin(kicks.loc[~in_play, "match"])
    matches = kicks.loc[~has_shootout & ~is_future, "match"].unique()[:12]
    in_cup = kicks["match"].isin(matches) | (
        is_future & ~has_shootout & (kicks["date"].astype(str).str[-1] < "3")
    )
    kicks.loc[in_cup, "competition"] = "Lucky Cup"
    kicks.loc[in_cup & ~is_future, "outcome"] = "goal"
    # Feet that only other kicks of the same taker can supply.
    kicks.loc[kicks.index % 4 == 0, "foot"] = None
    return kicks.drop(columns="z_m")


def other_results(future):
    in_play = future["kick_type"] == "in_play"
    return future.assign(
        outcome=future["outcome"].mask(in_play, future["outcome"].to_numpy()[::-1]),
        x_m=future["x_m"].to_numpy()[::-1],
        dive_zone=future["dive_zone"].to_numpy()[::-1],
        foot=future["foot"].map({"left": "right", "right": "left"}),
    )


def nothing_but_goals(future):
    return future.assign(outcome="goal")


def a_cup_of_nothing_but_goals(future):
    """Too short a run to exclude the season by itself."""
    cup = future.index[future["competition"] == "Lucky Cup"]
    future = future.drop(cup[25:])
    future.loc[cup[:25], "outcome"] = "goal"
    return future


def shootouts_lost_in_three_rounds(future):
    in_shootout = future["kick_type"] == "shootout"
    place = future.groupby(["match", "kick_type"]).cumcount()
    outcome = future["outcome"].mask(in_shootout, (place % 2).map({0: "saved", 1: "goal"}))
    return future.assign(outcome=outcome)[~in_shootout | (place < 6)]


def backtest_with(change, folder):
    kicks = kicks_with_traps()
    is_future = kicks["season"] >= FIRST_TEST_SEASON
    changed = pd.concat([kicks[~is_future], change(kicks[is_future])])
    return models_of(changed, folder, backtest_last_season=2024)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return backtest_with(lambda future: future, tmp_path_factory.mktemp("original"))


def predictions_of(models):
    """Kicks are named by their place in the match, as dropping rows shifts their ids."""
    kicks = models.frame("kicks").set_index("kick_id")
    places = kicks["match_id"] + " " + kicks["kick_number"].astype(str)
    predictions = models.frame("int_backtest_predictions")
    return predictions.assign(case_id=predictions["case_id"].map(lambda id_: places.get(id_, id_)))


def assert_same_past(original, changed, tasks):
    for table in sorted({table for tables in FIT_INPUTS.values() for table in tables}):
        learned = [models.frame(table, "fold != 'all'") for models in (original, changed)]
        assert len(learned[0]) > 0
        pd.testing.assert_frame_equal(*learned, obj=table)

    both = predictions_of(original).merge(predictions_of(changed), on=KEYS)
    assert set(both["task"]) >= tasks
    assert (both["probability_x"] == both["probability_y"]).all()
    return both[both["happened_x"] != both["happened_y"]]


def test_other_results_change_no_prediction(original, tmp_path):
    tasks = {"goal", "wrong_way", "placement"}
    changed = assert_same_past(original, backtest_with(other_results, tmp_path), tasks)
    assert set(changed["task"]) == tasks


def test_a_season_of_nothing_but_goals_is_not_scored_and_changes_no_input(original, tmp_path):
    changed = backtest_with(nothing_but_goals, tmp_path)
    assert_same_past(original, changed, {"placement"})
    n_scored = [
        len(models.frame("int_backtest_outcomes", "task = 'goal' and not is_past"))
        for models in (original, changed)
    ]
    assert n_scored[1] < n_scored[0] / 2


def test_later_goals_cannot_exclude_earlier_kicks(original, tmp_path):
    changed = backtest_with(a_cup_of_nothing_but_goals, tmp_path)
    excluded = f"season < '{FIRST_TEST_SEASON}' and excluded_reason = 'unrecorded_misses'"
    assert original.frame("kicks", excluded).empty
    assert not changed.frame("kicks", excluded).empty
    assert_same_past(original, changed, {"goal", "taker_choice"})


def test_the_length_of_a_shootout_does_not_reach_its_prediction(original, tmp_path):
    changed = backtest_with(shootouts_lost_in_three_rounds, tmp_path)
    assert "shootout_winner" in set(assert_same_past(original, changed, {"goal"})["task"])
