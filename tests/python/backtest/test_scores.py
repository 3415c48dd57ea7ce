"""The arithmetic of the marts, on predictions written out by hand."""

from math import log

import duckdb
import numpy as np
import pandas as pd
import pytest
from scipy.optimize import root
from scipy.special import expit
from scipy.stats import binomtest, sem
from support.models import Models


def scored(task, rows, one_group="case_id", other_group="case_id"):
    columns = ["predictor", "case_id", "event", "probability", "happened"]
    predictions = pd.DataFrame(rows, columns=columns).assign(task=task, population="men")
    connection = duckdb.connect()
    connection.from_df(predictions).create("int_backtest_predictions")
    connection.execute(f"""
        create table int_backtest_cases as
        select distinct
            task, population, case_id, {one_group} as one_group, {other_group} as other_group
        from int_backtest_predictions
    """)
    models = Models(connection)
    return models.frame("backtest_scores").set_index("predictor"), models.frame(
        "backtest_calibration"
    )


def yes_or_no(predictor, chances, outcomes):
    return [
        (predictor, f"kick {i:04}", "goal", chance, outcome)
        for i, (chance, outcome) in enumerate(zip(chances, outcomes, strict=True))
    ]


def test_certainties_are_clipped_and_differences_paired():
    outcomes = [True, False, True, False]
    scores, _ = scored(
        "goal",
        yes_or_no("spotkick", [0.8, 0.8, 0.5, 0.3], outcomes)
        + yes_or_no("raw_rate", [1.0, 1.0, 0.0, 0.0], outcomes),
    )
    ours, raw = -np.log([0.8, 0.2, 0.5, 0.7]), -np.log([0.999, 0.001, 0.001, 0.999])
    assert scores["n"].tolist() == [4, 4]
    assert scores["log_loss"].to_dict() == pytest.approx(
        {"spotkick": ours.mean(), "raw_rate": raw.mean()}
    )
    assert scores.loc["raw_rate", "log_loss_difference"] == pytest.approx((raw - ours).mean())
    assert scores.loc["raw_rate", "difference_se"] == pytest.approx(sem(raw - ours))
    assert scores.loc["spotkick", ["log_loss_difference", "difference_se"]].isna().all()
    assert scores["first_pick_accuracy"].isna().all()


def test_the_standard_error_allows_for_recurring_players():
    """Kick i has taker i % 50 and keeper i // 100. Each of them adds to the rival's loss."""
    rng, kicks = np.random.default_rng(1), np.arange(2000)
    groups = {"one_group": "case_id[6:]::int % 50", "other_group": "case_id[6:]::int // 100"}
    errors = []
    for _ in range(8):
        gap = rng.normal(0, 0.1, 50)[kicks % 50] + rng.normal(0, 0.06, 20)[kicks // 100]
        gap += rng.normal(0, 0.1, 2000)
        rows = yes_or_no("spotkick", [0.3] * 2000, [True] * 2000)
        rows += yes_or_no("raw_rate", 0.3 * np.exp(-gap), [True] * 2000)
        errors.append(scored("goal", rows, **groups)[0].loc["raw_rate", "difference_se"])
    # Kick by kick it would be 0.0034, and by takers or keepers alone 0.014.
    truth = np.sqrt(0.1**2 / 50 + 0.06**2 / 20 + 0.1**2 / 2000)
    assert np.sqrt(np.mean(np.square(errors))) == pytest.approx(truth, rel=0.12)


def test_a_choice_is_scored_on_the_taker_and_tied_picks_are_shared():
    # The first candidate takes each kick: the clear pick, one of two, then passed over.
    chances = [(0.6, 0.3, 0.1), (0.4, 0.4, 0.2), (0.0, 0.7, 0.3)]
    rows = [
        ("spotkick", f"kick {kick}", f"player {player}", chance, player == 0)
        for kick, candidates in enumerate(chances)
        for player, chance in enumerate(candidates)
    ]
    ours = scored("taker_choice", rows)[0].loc["spotkick"]
    assert ours["n"] == 3
    assert ours["log_loss"] == pytest.approx(-log(0.6 * 0.4 * 0.001) / 3)
    assert ours["first_pick_accuracy"] == pytest.approx((1 + 0.5 + 0) / 3)


def test_calibration_is_over_ten_bins_of_equal_count():
    rng = np.random.default_rng(1)
    chances = rng.random(1003)
    outcomes = rng.random(1003) < chances**2
    scores, bins = scored("goal", yes_or_no("spotkick", chances, outcomes))

    parts = np.array_split(chances.argsort(), 10)
    predicted = np.array([chances[part].clip(0.001, 0.999).mean() for part in parts])
    observed = np.array([outcomes[part].mean() for part in parts])
    sizes = [len(part) for part in parts]
    intervals = [
        binomtest(outcomes[part].sum(), len(part)).proportion_ci(method="wilson") for part in parts
    ]
    assert bins["n"].tolist() == sizes
    np.testing.assert_allclose(bins["mean_predicted"], predicted, atol=1e-9)
    np.testing.assert_allclose(bins["observed_rate"], observed)
    np.testing.assert_allclose(bins[["observed_lower", "observed_upper"]], intervals, atol=1e-9)
    assert scores.loc["spotkick", "calibration_error"] == pytest.approx(
        np.average(abs(predicted - observed), weights=sizes)
    )


@pytest.mark.parametrize("true_slope", [1, 0.3, -0.5])
def test_the_calibration_slope_is_that_of_a_logistic_regression(true_slope):
    rng = np.random.default_rng(2)
    given = rng.normal(1.2, 0.3, 3000)
    outcomes = rng.random(3000) < expit(1.1 + true_slope * (given - 1.2))
    ours = scored("goal", yes_or_no("spotkick", expit(given), outcomes))[0].loc["spotkick"]

    design = np.column_stack([np.ones(3000), given])
    best = root(lambda line: design.T @ (outcomes - expit(design @ line)), [0, 0]).x
    weights = expit(design @ best) * expit(-design @ best)
    error = np.sqrt(np.linalg.inv(design.T * weights @ design)[1, 1])
    assert ours[["calibration_slope", "slope_se"]].tolist() == pytest.approx([best[1], error])
    assert abs(ours["calibration_slope"] - true_slope) < 3 * error


@pytest.mark.parametrize(
    ("chances", "outcomes"),
    [([0.7] * 4, [True, False] * 2), ([0.6, 0.7, 0.8, 0.9], [False, False, True, True])],
)
def test_there_is_no_slope_where_none_fits_best(chances, outcomes):
    ours = scored("goal", yes_or_no("spotkick", chances, outcomes))[0].loc["spotkick"]
    assert ours[["calibration_slope", "slope_se"]].isna().all()


def test_equal_predictions_are_binned_by_neither_id_nor_row_order():
    rows = yes_or_no("spotkick", [0.75] * 2000, [True] * 1500 + [False] * 500)
    scores, bins = scored("goal", rows)
    assert scores.loc["spotkick", "calibration_error"] < 0.05
    pd.testing.assert_frame_equal(scored("goal", rows[::-1])[1], bins)


def test_the_worked_query_calls_only_clear_differences():
    connection = duckdb.connect()
    connection.execute(
        """
        create table backtest_status as
        select 'goal' as task, 'men' as population, '2020' as trained_to;
        create table backtest_scores as
        select task, population, 100 as n, 0.5 as log_loss, 0.01 as difference_se, given.*
        from backtest_status, (
            values ('spotkick', null), ('a', 0.021), ('b', 0.019), ('c', -0.021)
        ) as given (predictor, log_loss_difference)
        """
    )
    verdicts = Models(connection).frame("which_rivals_does_spotkick_beat").set_index("rival")
    assert verdicts["verdict"].to_dict() == {
        "a": "spotkick is better",
        "b": "too close to call",
        "c": "the rival is better",
    }
    assert verdicts.loc["a", "percent_of_loss_saved"] == pytest.approx(4.2)
