"""Each compiled model is the plain one: as PyMC has it with no transform or kernel, and by SciPy.

The sampler moves in other coordinates, so the plain density is carried over with a numerical
Jacobian. The two may differ by a constant only.
"""

import numpy as np
import pandas as pd
import pytensor
import pytest
from pymc.model.transform.conditioning import remove_value_transforms
from scipy import stats
from scipy.special import expit, softmax
from support.fits import crossed_kicks, zone_counts
from support.small_problems import SMALL_INPUTS

from spotkick.bayes.engine.density import density
from spotkick.bayes.engine.likelihoods import FusedLikelihood, log_likelihood
from spotkick.bayes.interface import pymc_model
from spotkick.bayes.models import conversion, placement, selection
from spotkick.build.fits.stored_fit import model_named

pytestmark = pytest.mark.slow

STEP = 1e-6


def jacobian(function, point):
    steps = STEP * np.eye(point.size)
    return np.array([(function(point + h) - function(point - h)) / (2 * STEP) for h in steps])


def assert_is(textbook, model, problem, priors="vague"):
    target = density(model, problem, model.PRIORS[priors])
    # These are functions of other variables, so they do not count towards the Jacobian.
    derived = target.layout.get("rho", target.layout.get("collection_effect", []))
    free = np.delete(np.arange(target.at(np.zeros(target.size)).recorded.size), derived)
    gaps = []
    for point in np.random.default_rng(0).normal(0, 0.7, (4, target.size)):
        logp, gradient, recorded = target.at(point)
        numerical = jacobian(lambda x: target.at(x).logp, point)
        np.testing.assert_allclose(gradient, numerical, rtol=1e-5, atol=1e-5)

        values = {name: recorded[place] for name, place in target.layout.items()}
        stretch = np.linalg.slogdet(jacobian(lambda x: target.at(x).recorded[free], point))[1]
        gaps.append(logp - textbook(values) - stretch)
    assert np.ptp(gaps) < 1e-5


@pytest.mark.parametrize("name", SMALL_INPUTS)
def test_the_engine_changes_no_density(name):
    model = model_named(name)
    # One compiled function serves both, so nothing of the first data set may stick to it.
    for size in (1, 2):
        problem = model.prepare(**SMALL_INPUTS[name](size))
        plain = remove_value_transforms(pymc_model(model, problem, model.PRIORS["vague"]))
        logp = plain.compile_logp(mode="FAST_COMPILE")
        names = [variable.name for variable in plain.free_RVs]
        assert_is(lambda v, f=logp, names=names: f({x: v[x] for x in names}), model, problem)


@pytest.mark.parametrize("name", SMALL_INPUTS)
def test_every_large_likelihood_finds_its_kernel(name):
    model = model_named(name)
    problem = model.prepare(**SMALL_INPUTS[name](1))
    built = pymc_model(model, problem, model.PRIORS["informed"], hold=pytensor.shared)
    for variable in built.observed_RVs:
        op = log_likelihood(variable, built.rvs_to_values[variable]).owner.op
        assert isinstance(op, FusedLikelihood) or variable.name == "stopped"
        if "kick" in built.named_vars_to_dims[variable.name]:
            assert op.kernel_name == "crossed_bernoulli"


@pytest.mark.parametrize("name", ["conversion", "selection"])
def test_pymc_can_use_the_transforms_by_itself(name):
    model = model_named(name)
    built = pymc_model(model, model.prepare(**SMALL_INPUTS[name](1)), model.PRIORS["informed"])
    rng = np.random.default_rng(0)
    for variable in built.free_RVs:
        if transform := built.rvs_to_transforms[variable]:
            value = rng.normal(size=variable.shape.eval(mode="FAST_COMPILE"))
            inputs = variable.owner.inputs
            there_and_back = transform.forward(transform.backward(value, *inputs), *inputs)
            np.testing.assert_allclose(there_and_back.eval(mode="FAST_COMPILE"), value, atol=1e-6)
    assert np.isfinite(built.compile_logp(mode="FAST_COMPILE")(built.initial_point()))


@pytest.fixture
def kicks():
    rng = np.random.default_rng(1)
    kicks = crossed_kicks(60, np.zeros(4), np.zeros(3), rng)
    kicks.loc[:5, "keeper_id"] = None
    return kicks.assign(kick_type=rng.choice(["in_play", "shootout"], 60))


def scoring(kicks, v):
    """Keepers' effects, kick-type terms and the kicks themselves."""
    terms = {"in_play": 0, "shootout": v["shootout_term"]}
    keeper = np.append(v["keeper_effect"], 0)[kicks["keeper_id"].fillna("-1").astype(int)]
    taker = v["taker_effect"][kicks["taker_id"].astype(int)]
    chance = expit(v["intercept"] + kicks["kick_type"].map(terms) + taker + keeper)
    return (
        stats.bernoulli.logpmf(kicks["success"].astype(int), chance).sum()
        + stats.norm.logpdf(v["keeper_effect"], 0, v["keeper_sd"]).sum()
        + stats.norm.logpdf(v["shootout_term"], 0, 5)
    )


def linked_scoring(kicks, v):
    """Four takers and two players who never took a kick."""
    sds = np.array([v["selection_sd"], v["taker_sd"]])
    covariance = np.outer(sds, sds) * [[1, v["rho"]], [v["rho"], 1]]
    pairs = np.column_stack([v["selection_effect"][:4], v["taker_effect"]])
    return (
        scoring(kicks, v)
        + stats.multivariate_normal.logpdf(pairs, cov=covariance).sum()
        + stats.norm.logpdf(v["selection_effect"][4:], 0, v["selection_sd"]).sum()
        + stats.expon.logpdf([*sds, v["keeper_sd"]]).sum()
        + stats.norm.logpdf([v["intercept"], v["goalkeeper_term"]], 0, 5).sum()
        + np.log(1 - v["rho"] ** 2)  # LKJ(2)
    )


def test_conversion(kicks):
    def textbook(v):
        return (
            scoring(kicks, v)
            + stats.norm.logpdf(v["taker_effect"], 0, v["taker_sd"]).sum()
            + stats.t.logpdf([v["intercept"], v["taker_sd"], v["keeper_sd"]], 3, 0, 2.5).sum()
        )

    assert_is(textbook, conversion, conversion.prepare(kicks))


def test_selection(kicks):
    rows = pd.DataFrame(
        {
            "player_id": list("012345015"),
            "is_shootout": [False] * 6 + [True] * 3,
            "is_keeper": [player == "5" for player in "012345015"],
            "n_opportunities": [30, 25, 40, 12, 9, 50, 3, 2, 3],
            "n_taken": [20, 5, 9, 1, 0, 0, 3, 1, 0],
        }
    )

    def textbook(v):
        slots = [v["selection_intercept"], v["shootout_selection_intercept"]]
        log_odds = (
            np.take(slots, rows["is_shootout"].astype(int))
            + v["goalkeeper_term"] * rows["is_keeper"]
            + v["selection_effect"][rows["player_id"].astype(int)]
        )
        picks = stats.binom.logpmf(rows["n_taken"], rows["n_opportunities"], expit(log_odds))
        return linked_scoring(kicks, v) + picks.sum() + stats.norm.logpdf(slots, 0, 5).sum()

    assert_is(textbook, selection, selection.prepare(kicks, rows))


def test_placement():
    first, second = np.random.default_rng(2).integers(1, 9, (2, 6, 3)) * [1, 1, 0]
    first[:3, 2], second[:5, 2] = 1, 4
    counts = pd.concat([zone_counts(first), zone_counts(second, "two", is_reference=False)])

    def textbook(v):
        logits, offset = [v["non_dominant_logit"], v["centre_logit"]], v["centre_offset"][0]
        alpha, ratio = v["phi"] * softmax([0, *logits]), v["centre_phi_ratio"][0]
        centre = softmax([0, logits[0], logits[1] + offset])[2]
        centre_alpha = ratio * v["phi"] * np.array([centre, 1 - centre])
        return (
            stats.t.logpdf(logits, 3, 0, 2.5).sum()
            + stats.norm.logpdf(offset, 0, 5)
            + stats.lognorm.logpdf(ratio, 1)
            + stats.gamma.logpdf(v["phi"], 0.01, scale=100)
            + stats.dirichlet_multinomial.logpmf(first, alpha, first.sum(axis=1)).sum()
            + stats.betabinom.logpmf(second[:, 2], second.sum(axis=1), *centre_alpha).sum()
            + stats.betabinom.logpmf(second[:, 0], second[:, :2].sum(axis=1), *alpha[:2]).sum()
        )

    assert_is(textbook, placement, placement.prepare(counts))


def test_placement_with_strong_habits():
    counts = np.random.default_rng(3).integers(0, 30, (8, 3))
    n_sides = counts[:, :2].sum(axis=1)

    def textbook(v):
        logits, share = [v["non_dominant_logit"], v["centre_logit"]], v["habit_share"]
        alpha = v["phi"] * softmax([0, *logits])
        usual, strong = (
            stats.betabinom.pmf(counts[:, 0], n_sides, *shapes)
            for shapes in (alpha[:2], v["habit_phi"] * softmax([0, logits[0]]))
        )
        return (
            stats.norm.logpdf(logits, [-0.27, -1.49], [0.3, 0.6]).sum()
            + stats.lognorm.logpdf([v["phi"], v["habit_phi"]], [0.6, 0.3], scale=[30, 2]).sum()
            + stats.beta.logpdf(share, 2, 48)
            + stats.betabinom.logpmf(n_sides, counts.sum(axis=1), sum(alpha[:2]), alpha[2]).sum()
            + np.log((1 - share) * usual + share * strong).sum()
        )

    assert_is(textbook, placement, placement.prepare(zone_counts(counts)), "informed")
