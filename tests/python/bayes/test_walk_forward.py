"""Between fits, the day-by-day update gives what Bayes' rule or a new fit would."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from scipy.special import expit
from support.fits import crossed_kicks, made_up_posterior

from spotkick.bayes.fit import fit
from spotkick.bayes.models import conversion
from spotkick.bayes.settings import Settings
from spotkick.bayes.walk_forward import walk_forward


def held_out(kicks, days):
    asked_on = pd.Timestamp("2024-01-01") + pd.to_timedelta(days, "D")
    known_on = asked_on + pd.Timedelta(days=1)
    return kicks.assign(happened=kicks["success"], asked_on=asked_on, known_on=known_on)


def predictions(outcomes, days, *, intercept_sd, taker_sd, kick_type="in_play"):
    """Of one taker's kicks, whom the fit never saw."""
    kicks = pd.DataFrame({"success": outcomes, "kick_type": kick_type, "keeper_id": None})
    posterior = made_up_posterior(
        conversion.prepare(kicks.assign(taker_id="another")),
        intercept=(1, intercept_sd),
        shootout_term=(-0.4, 0.25),
        taker_sd=(taker_sd, 0),
        keeper_sd=(0.2, 0),
        taker_effect=(0, 0.1),
        keeper_effect=(0, 0.1),
    )
    return walk_forward(conversion, posterior, held_out(kicks.assign(taker_id="new"), days))


def by_bayes_rule(prior, outcomes):
    grid = np.linspace(-6, 8, 2001)
    weight = prior.pdf(grid) * stats.binom.pmf(sum(outcomes), len(outcomes), expit(grid))
    return np.average(expit(grid), weights=weight)


@pytest.mark.parametrize(
    ("sds", "kick_type", "prior"),
    [
        ({"intercept_sd": 0.001, "taker_sd": 0.6}, "in_play", stats.norm(1, 0.6)),
        ({"intercept_sd": 0.3, "taker_sd": 0}, "in_play", stats.norm(1, 0.3)),
        ({"intercept_sd": 0.001, "taker_sd": 0}, "shootout", stats.norm(0.6, 0.25)),
    ],
)
def test_a_player_and_a_level_follow_bayes_rule(sds, kick_type, prior):
    outcomes = np.random.default_rng(1).random(40) < 0.4
    found = predictions(outcomes, np.arange(40), kick_type=kick_type, **sds)
    expected = [by_bayes_rule(prior, outcomes[:day]) for day in range(40)]
    assert np.ptp(expected) > 0.07
    np.testing.assert_allclose(found, expected, atol=0.01)


def test_a_kick_is_not_known_on_its_own_day():
    found = predictions([False] * 4, [0, 0, 0, 1], intercept_sd=0.3, taker_sd=0.6)
    assert found[0] == found[1] == found[2] > found[3] + 0.05


@pytest.mark.slow
def test_it_ends_near_a_new_fit():
    rng = np.random.default_rng(2)
    takers, keepers = rng.normal(0, 0.5, 150), rng.normal(0, 0.3, 40)
    early = crossed_kicks(1500, takers[:100], keepers, rng)
    late = crossed_kicks(1500, takers, keepers, rng)
    last = crossed_kicks(300, takers, keepers, rng)
    old, new = (
        fit(conversion, conversion.prepare(kicks), Settings("informed", 500, 1), print).posterior
        for kicks in (early, pd.concat([early, late]))
    )
    refitted, frozen = (conversion.predict(last, x).mean(axis=1) for x in (new, old))
    days = np.r_[np.arange(1500) // 5, np.full(300, 400)]
    walked = walk_forward(conversion, old.thinned(500), held_out(pd.concat([late, last]), days))
    gaps = [np.abs(chances - refitted).mean() for chances in (walked[1500:], frozen)]
    print(f"mean gap to a new fit: {gaps[0]:.4f} day by day, {gaps[1]:.4f} frozen")
    assert gaps[0] < gaps[1] / 2.5
    assert np.corrcoef(walked[1500:], refitted)[0, 1] > 0.98


def test_each_kick_types_level_drifts_between_fits_as_on_a_grid():
    """Shootouts go from 85% to 55% over twenty years, while kicks in play stay at 85%."""
    rng, years = np.random.default_rng(3), np.repeat(np.arange(20), 80)
    kicks = pd.DataFrame({"kick_type": ["in_play", "shootout"] * 800, "keeper_id": None})
    falls = (kicks["kick_type"] == "shootout") * years / 19
    kicks = kicks.assign(success=rng.random(1600) < 0.85 - 0.3 * falls, taker_id="a")
    sds = {"drift_sd": (0.02, 0), "shootout_drift_sd": (0.15, 0), "taker_sd": (0, 0)}
    posterior = made_up_posterior(
        conversion.prepare(kicks),
        **{"intercept": (1.7, 0.01), "shootout_term": (0, 0.1), "keeper_sd": (0, 0)},
        **dict.fromkeys(("taker_effect", "keeper_effect"), (0, 0)) | sds,
    )
    found = walk_forward(conversion, posterior, held_out(kicks, np.rint(years * 365.25)))

    grid = np.linspace(-1, 3, 2001)
    for kick_type, start_sd, step_sd in [("in_play", 0.01, 0.02), ("shootout", 0.1, 0.15)]:
        weight, step = stats.norm.pdf(grid, 1.7, start_sd), stats.norm.pdf(grid, 1, step_sd)
        for _, own in kicks[kicks["kick_type"] == kick_type].groupby(years[::2]):
            expected = np.average(expit(grid), weights=weight)
            assert found[own.index[0]] == pytest.approx(expected, abs=0.02)
            weight *= stats.binom.pmf(own["success"].sum(), len(own), expit(grid))
            weight = np.convolve(weight / weight.sum(), step, "same")
    assert found[-1] < 0.65
