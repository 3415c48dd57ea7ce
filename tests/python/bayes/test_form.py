"""Form, against brute force and its symmetries."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from scipy.special import expit

from spotkick.bayes.models.parts import form


def record(player, first, last, n_kicks, seed=0):
    """A taker whose log-odds go evenly from `first` to `last`, where anyone else has 1."""
    success = np.random.default_rng(seed).random(n_kicks) < expit(np.linspace(first, last, n_kicks))
    rows = {"role": "taker", "player_id": player, "day": np.arange(n_kicks, dtype=float)}
    return pd.DataFrame(rows | {"success": success, "expected": 1.0})


def fit(*records):
    return form.fit(pd.concat(records, ignore_index=True))


@pytest.mark.parametrize(("first", "last", "n_kicks"), [(-0.2, 2.2, 120), (1, 1, 60), (2, -1, 25)])
def test_a_record_agrees_with_summing_over_a_grid(first, last, n_kicks):
    kicks = record("a", first, last, n_kicks)
    progress, sign = (kicks["day"].to_numpy() + 0.5) / n_kicks, 2 * kicks["success"].to_numpy() - 1
    level, change = np.linspace(-4, 4, 81)[:, None], np.linspace(-7, 7, 281)
    changed = stats.beta(*form.CHANGED_SHAPES).mean()
    paths = [(0, 1, 1 - changed, form.STEADY_SD)]
    paths += [
        (start, end, changed * share, form.CHANGED_SD) for start, end, share in form.STRETCHES
    ]
    density, shift = 0, 0
    for start, end, weight, sd in paths:
        along = np.interp(progress, [start, end], [0, 1])
        log_odds = 1 + level[..., None] + change[:, None] * (along - along.mean())
        prior = weight * stats.norm.pdf(level, 0, form.LEVEL_SD) * stats.norm.pdf(change, 0, sd)
        own = (prior * expit(sign * log_odds).prod(axis=2)).sum(axis=0)
        density, shift = density + own, shift + own @ change * (1 - along.mean())

    found = fit(kicks)
    below = np.interp(found.changes()[0], change, (density.cumsum() - density / 2) / density.sum())
    np.testing.assert_allclose(below, np.linspace(0, 1, form.N_QUANTILES), atol=0.03)
    shifts = found.shifts(np.array([0]), 20_000, np.random.default_rng(0))
    assert shifts.mean() == pytest.approx(shift / density.sum(), abs=0.04)


@pytest.mark.parametrize("seed", range(5))
def test_time_reversed_gives_the_opposite_change_and_the_order_of_rows_is_nothing(seed):
    kicks = pd.concat([record("a", 0, 2, 80, seed), record("b", 1, 1, 40, seed)])
    kicks["day"] //= 4
    forward = fit(kicks).changes()
    np.testing.assert_allclose(fit(kicks.sample(frac=1, random_state=seed)).changes(), forward)
    backward = fit(kicks.assign(day=-kicks["day"])).changes()
    np.testing.assert_allclose(backward, -forward[:, ::-1], atol=1e-6)


def test_the_more_are_searched_in_vain_the_less_one_record_proves():
    riser = record("a", 0, 2, 120)
    others = [record(f"b{n}", 1, 1, 120, seed=n + 1) for n in range(200)]
    alone, in_a_squad, in_a_league = (
        fit(riser, *others[:n]).prob_changed()[0] for n in (0, 20, 200)
    )
    assert alone > in_a_squad > in_a_league


def test_a_change_of_opponents_is_no_change_of_form():
    kicks = record("a", -0.5, 2.5, 400)
    assert fit(kicks).prob_changed()[0] > 0.99
    assert fit(kicks.assign(expected=np.linspace(-0.5, 2.5, 400))).prob_changed()[0] < 0.15


def test_a_short_or_undated_record_is_left_to_the_prior():
    undated = record("b", -3, 3, 200).assign(day=np.nan)
    found = fit(record("a", -3, 3, form.FEWEST_KICKS - 1), undated)
    assert list(found.rows_of("taker", ["a", "b"])) == [-1, -1]
    assert np.median(found.changes()[-1]) == pytest.approx(0, abs=1e-6)


def test_a_perfect_or_a_blank_record_has_a_finite_answer():
    found = fit(record("a", 30, 30, 500), record("b", -30, -30, 500), record("c", -300, 300, 500))
    assert np.median(found.changes()[:2], axis=1) == pytest.approx([0, 0], abs=0.01)
    assert found.changes()[2, 0] > 4
