"""What training says of a player in matches, against the joint Normal that the link states."""

import numpy as np
import pandas as pd
import pytest
from support.fits import made_up_posterior
from support.small_problems import kicks

from spotkick.bayes.models import conversion
from spotkick.bayes.models.parts import training_link
from spotkick.bayes.models.parts.zones import ZONES
from spotkick.bayes.priors import Rate

SPREAD, SPLIT = 0.3, np.array([0.5, 0.4, 0.1])


def linked(standing, information=0.0, score=0.0):
    """Takers 0 to 3 have this `information` and `score` from matches, in units of their spread."""
    in_matches = SPREAD * score / (1 + information), SPREAD / np.sqrt(1 + information)
    posterior = made_up_posterior(
        conversion.prepare(kicks(1)), taker_sd=(SPREAD, 0), taker_effect=in_matches
    )
    standings = pd.DataFrame(
        [("taker", *standing, 0.5)], columns=training_link.NO_STANDINGS.columns
    )
    held = {"taker": np.full(4, information / SPREAD**2)}
    return posterior, training_link.with_standings(posterior, standings, held)[0]


@pytest.mark.parametrize(("player", "in_matches"), [("1", (2.0, -1.5)), ("new", (0.0, 0.0))])
def test_an_effect_is_that_of_conditioning_on_both_records(monkeypatch, player, in_matches):
    monkeypatch.setattr(training_link, "SKILL_LINK", Rate(0.7, kicks=1e9))
    information, score = np.array([in_matches, (3.0, 4.0)]).T
    covariance = np.linalg.inv(np.linalg.inv([[1, 0.7], [0.7, 1]]) + np.diag(information))

    _, found = linked((player, 4 / (1 + 3), (1 + 3) ** -0.5), *in_matches)
    effect = found.by_label("taker_effect")[player] / SPREAD
    expected = (covariance @ score)[0], covariance[0, 0]
    assert (effect.mean(), effect.var()) == pytest.approx(expected, abs=1e-3)


def test_nobody_else_moves_and_a_record_that_says_nothing_moves_nobody():
    before, after = linked(("1", 2, 0.3))
    moved = (after["taker_effect"] != before["taker_effect"]).any(axis=1)
    assert list(moved) == [False, True, False, False]
    np.testing.assert_array_equal(*(x.effect("taker_effect", ["new"]) for x in (before, after)))

    before, after = linked(("1", 0, 1), information=2, score=1)
    np.testing.assert_allclose(after["taker_effect"], before["taker_effect"], atol=1e-6)


def as_match_kicks(counts):
    rows = pd.DataFrame(counts, columns=ZONES).rename_axis("player_id").reset_index()
    rows = rows.melt("player_id", var_name="zone", value_name="worth").assign(squad="ours")
    return training_link.as_match_kicks(rows, ZONES, SPLIT).to_numpy()


@pytest.mark.parametrize("seed", range(5))
def test_habits_keep_their_worth_and_their_sides(seed):
    counts = np.random.default_rng(seed).uniform(1, 15, (12, 3))
    found = as_match_kicks(counts)
    np.testing.assert_allclose(found.sum(axis=1), counts.sum(axis=1))
    np.testing.assert_allclose(found[:, 0] / found[:, 1], counts[:, 0] / counts[:, 1])


def test_a_wide_centre_is_the_logs_when_all_share_it_and_the_takers_when_he_is_alone():
    record = [10, 10, 10]
    assert as_match_kicks([record] * 500)[0, 2] == pytest.approx(30 * SPLIT[2], abs=0.2)
    assert as_match_kicks([record])[0, 2] > 7
