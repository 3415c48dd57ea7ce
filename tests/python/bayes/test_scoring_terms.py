"""`conversion` finds the drift, the carry and the terms that made simulated kicks."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from scipy.special import expit
from support.fits import assert_recovered, crossed_kicks, estimates, fitted, parameters

from spotkick.bayes.fit import fit
from spotkick.bayes.models import conversion
from spotkick.bayes.models.parts import drift
from spotkick.bayes.settings import Settings

KICK_TYPES = ("in_play", "shootout")


def test_the_rotated_steps_are_still_a_random_walk_back_from_today():
    rng = np.random.default_rng(1)
    years = rng.choice([1990, 1991, 1995, 2010], 300)
    walk = drift.prepare(years, rng.integers(2, size=300), today=2012)
    years_back = 2012 - np.array([1990, 1991, 1995, 2010, 2012])
    covariance = np.minimum.outer(years_back, years_back)
    np.testing.assert_allclose(walk.loadings @ walk.loadings.T, covariance, atol=1e-9)


@pytest.mark.slow
@pytest.mark.parametrize("carry", [0.1, 0.8])
def test_the_carry_and_the_terms(carry):
    rng, n_kicks = np.random.default_rng(11), 40_000
    takers, keepers = rng.normal(0, 0.5, 400), rng.normal(0, 0.4, 100)
    kicks = crossed_kicks(n_kicks, takers, keepers, rng)
    shootout, kicks["in_cup"] = rng.random((2, n_kicks)) < 0.5
    kicks["experience"], kicks["round"], gap = rng.integers(3, size=(3, n_kicks))
    kicks["standard_gap"], kicks["round"] = gap - 1, kicks["round"] * shootout
    kicks["kick_type"] = np.where(shootout, "shootout", "in_play")
    players = takers[kicks["taker_id"].astype(int)] + keepers[kicks["keeper_id"].astype(int)]
    in_play = 1.3 + players + 0.3 * (gap - 1) - 0.2 * kicks["in_cup"]
    in_shootout = 1 + carry * players + 0.05 * (gap - 1) + 0.25 * kicks["experience"]
    log_odds = np.where(shootout, in_shootout + 0.3 * (kicks["round"] == 1), in_play)
    kicks["success"] = rng.random(n_kicks) < expit(log_odds)

    result = fitted(conversion, priors="informed", kicks=kicks)

    assert result["attempts"].max() == 1
    terms = {"standard": 0.3, "shootout_standard": 0.05, "experience": 0.25, "first_round": 0.3}
    terms = {f"{name}_term": value for name, value in (terms | {"cup": -0.2}).items()}
    assert_recovered(result, "informed", shootout_carry=carry, shootout_term=-0.3, **terms)
    assert_recovered(result, "informed", intercept=1.3, taker_sd=0.5, keeper_sd=0.4)


@pytest.mark.slow
def test_each_kick_types_drift_and_todays_chance():
    rng, n_kicks = np.random.default_rng(12), 60_000
    back = np.vstack([np.zeros(2), rng.normal(0, [0.07, 0.01], (59, 2))]).cumsum(axis=0)
    levels = np.array([1.4, 1]) + back
    kicks = crossed_kicks(n_kicks, np.zeros(300), np.zeros(40), rng)
    years_back, kind = rng.integers([60, 2], size=(n_kicks, 2)).T
    kicks["season_year"], kicks["kick_type"] = 2025 - years_back, np.take(KICK_TYPES, kind)
    kicks["success"] = rng.random(n_kicks) < expit(levels[years_back, kind])

    posterior = fit(conversion, conversion.prepare(kicks), Settings("informed", 1000, 1), print)
    posterior = posterior.posterior

    for name, truth in {"drift_sd": 0.07, "shootout_drift_sd": 0.01}.items():
        assert abs(posterior[name].mean() - truth) < 3 * posterior[name].std() < 0.04
    for kind, kick_type in enumerate(KICK_TYPES):
        rows = pd.DataFrame({"season_year": 2025 - np.arange(60), "kick_type": kick_type})
        rows = rows.assign(taker_id=None, keeper_id=None)
        chances = conversion.predict(rows, posterior)
        errors = (chances.mean(axis=1) - expit(levels[:, kind])) / chances.std(axis=1)
        assert np.mean(abs(errors) < 2) > 0.85
        assert abs(errors[0]) < 3
        today = conversion.predict(rows.drop(columns="season_year"), posterior)
        np.testing.assert_allclose(today[-1], chances[0], atol=1e-6)


@pytest.mark.slow
def test_keepers_of_a_low_scoring_era_are_not_flattered():
    """Each plays for five seasons, while scoring rises from 65% to 82%."""
    rng = np.random.default_rng(13)
    skill, debut = rng.normal(0, 0.2, 400), np.arange(400) // 10
    kicks = crossed_kicks(24_000, np.zeros(3000), skill, rng)
    keeper = kicks["keeper_id"].astype(int)
    kicks["season_year"] = 1980 + debut[keeper] + rng.integers(5, size=len(kicks))
    level = 0.6 + 0.02 * (kicks["season_year"] - 1980)
    kicks["success"] = rng.random(len(kicks)) < expit(level + skill[keeper])

    def eras_share(rows):
        result = fitted(conversion, priors="informed", kicks=rows)
        effects = estimates(result, "keeper_effect")["mean"].rename(int).sort_index()
        return stats.pearsonr(effects - skill, debut)[0], parameters(result).loc[
            "intercept", "mean"
        ]

    by_era, today = eras_share(kicks)
    assert abs(by_era) < 0.2 < 0.5 < eras_share(kicks.drop(columns="season_year"))[0]
    assert today == pytest.approx(level.max(), abs=0.15)
