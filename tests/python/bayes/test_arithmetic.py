"""What is done with draws and priors, on made-up posteriors."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from scipy import stats
from scipy.interpolate import RBFInterpolator
from scipy.special import expit

from spotkick.bayes import priors
from spotkick.bayes.interface import Estimate
from spotkick.bayes.models.parts import crossed, thin_plate, zones
from spotkick.bayes.summaries import summarise


def summary(estimates):
    return pa.concat_tables(summarise(estimate) for estimate in estimates).to_pandas()


@pytest.mark.parametrize(
    ("prior", "distribution"),
    [
        (priors.LogNormal(30, 0.6), stats.lognorm(0.6, scale=30)),
        (priors.Rate(0.4, 50), stats.beta(20, 30)),
        (priors.Exponential(2), stats.expon(scale=2)),
        (priors.Correlation(2), stats.beta(2, 2, loc=-1, scale=2)),
        (priors.VAGUE_INTERCEPT, stats.t(3, scale=2.5)),
        (priors.VAGUE_CONCENTRATION, stats.gamma(0.01, scale=100)),
    ],
)
def test_a_prior_knows_its_moments(prior, distribution):
    assert (prior.mean, prior.sd) == pytest.approx((distribution.mean(), distribution.std()))


def test_the_half_student_t_knows_its_moments():
    whole = stats.t(3, scale=2.5)
    mean = whole.expect(lb=0, conditional=True)
    expected = (mean, np.sqrt(whole.var() - mean**2))
    assert (priors.VAGUE_SD.mean, priors.VAGUE_SD.sd) == pytest.approx(expected)


def test_summaries_are_numpys_and_kept_draws_stay_paired():
    draws = np.random.default_rng(1).normal(0.2, 1, (4000, 2)).astype(np.float32)
    table = summary([Estimate("x", draws.T, np.array(["a", "b"], object), keep_draws=True)])
    expected = np.quantile(draws, [0.025, 0.5, 0.975], axis=0).T
    np.testing.assert_allclose(table[["lower", "median", "upper"]], expected, rtol=1e-5)
    np.testing.assert_allclose(table["sd"], draws.std(axis=0, ddof=1), rtol=1e-5)
    np.testing.assert_array_equal(table["prob_positive"], (draws > 0).mean(axis=0))
    np.testing.assert_array_equal(np.stack(table["draws"]).T, draws[::4])


@pytest.mark.parametrize(("role", "best"), [("taker", "high"), ("keeper", "low")])
def test_rank_one_is_the_best_in_either_role(role, best):
    players = np.array(["low", "average", "high"], object)
    effect = np.tile(np.array([-1, 0, 1], np.float32), (100, 1)).T
    chances = crossed.chances(role, np.full(100, 1.2), effect, players)
    table = summary([*chances, *crossed.ranks(role, crossed.scores(role, effect), players)])
    medians = table.pivot(index="label", columns="quantity", values="median")
    assert medians[f"{role}_rank"].idxmin() == best
    assert medians.loc["high", f"{role}_added_prob"] == pytest.approx(expit(2.2) - expit(1.2))


def test_a_preference_is_the_dirichlet_posterior():
    prior = 30 * np.tile([0.5, 0.4, 0.1], (1000, 1)).T
    counts = pd.DataFrame([[10, 0, 0]], index=["a"], columns=zones.ZONES)
    table = summary(zones.preferences(zones.Dirichlet(prior), counts, np.random.default_rng(1)))
    table = table.fillna({"label": "new"}).set_index(["label", "quantity"])
    assert table.loc[("a", "expected_dominant"), "mean"] == pytest.approx(25 / 40)
    assert table.loc[("new", "expected_centre"), "mean"] == pytest.approx(0.1)
    assert (
        stats.kstest(table.loc[("a", "prob_centre"), "draws"], stats.beta(3, 37).cdf).pvalue > 0.01
    )


def test_the_spline_basis_spans_a_thin_plate_surface():
    rng = np.random.default_rng(1)
    anchors = np.array([[-3, 0.3], [-1, 2], [0, 0.5], [1.5, 1.5], [3, 0.2], [3.2, 2.2]])
    points = rng.uniform([-3.66, 0], [3.66, 2.44], (2000, 2))
    heights = RBFInterpolator(anchors, rng.normal(size=6), kernel="thin_plate_spline")(points)
    surface = thin_plate.surface(points)
    design = np.column_stack([np.ones(2000), surface.slopes(points), surface.bends(points)])
    assert design.shape[1] == 30
    residual = heights - design @ np.linalg.lstsq(design, heights)[0]
    assert residual.std() < 0.02 * heights.std()
