"""The fused likelihoods against the same densities and gradients by plain PyMC."""

import numpy as np
import pymc as pm
import pytensor
import pytensor.tensor as pt
import pytest
from scipy.special import gammaln

from spotkick.bayes import kernels


def plain(log_likelihood, *parameters):
    """A PyMC log likelihood and its gradients at these parameter vectors."""
    variables = [pt.dvector() for _ in parameters]
    total = log_likelihood(*variables).sum()
    mode = pytensor.compile.Mode(linker="py", optimizer=None)
    return pytensor.function(variables, [total, *pt.grad(total, variables)], mode=mode)(*parameters)


def assert_same(ours, theirs):
    for own, other in zip(ours, theirs, strict=True):
        np.testing.assert_allclose(own, other, rtol=1e-9, atol=1e-9)


def test_exp_is_as_exact_as_claimed():
    x = np.linspace(-50, 50, 10_001)
    np.testing.assert_allclose(kernels.exp_and_one(x), [*np.exp(x), 1], rtol=1e-12)


@pytest.mark.parametrize("spread", [0.3, 4])
def test_crossed_bernoulli(spread):
    rng = np.random.default_rng(1)
    n_of_level = [2000, 0, 700]
    level = np.repeat(np.arange(3), n_of_level)
    taker = rng.integers(50, size=level.size, dtype=np.uint32)
    keeper = rng.integers(21, size=level.size, dtype=np.uint32)  # 20 is the unknown keeper
    success = (rng.random(level.size) < 0.75).astype(float)
    point = [rng.normal(0, spread, size) for size in (3, 50, 20)]

    def likelihood(levels, takers, keepers):
        log_odds = levels[level] + takers[taker] + pt.concatenate([keepers, [0.0]])[keeper]
        return pm.logp(pm.Bernoulli.dist(logit_p=log_odds), success)

    starts = np.cumsum([0, *n_of_level]).astype(np.uint32)
    ours = kernels.crossed_bernoulli(*point, starts, taker, keeper, success)
    for own, other in zip(ours, plain(likelihood, *point), strict=True):
        # PyMC's 1 - p loses digits where p is nearly 1.
        np.testing.assert_allclose(own, other, rtol=1e-6, atol=1e-6)


def test_binomial_logit():
    rng = np.random.default_rng(2)
    log_odds, n = rng.normal(-3, 3, 200), rng.integers(1, 80, 200).astype(float)
    k = rng.binomial(n.astype(int), 0.1).astype(float)
    constant = gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1)

    def likelihood(x):
        return pm.logp(pm.Binomial.dist(n, logit_p=x), k) - constant

    assert_same(kernels.binomial_logit(log_odds, n, k), plain(likelihood, log_odds))


def test_softmax_choice():
    rng = np.random.default_rng(3)
    utility = rng.normal(0, 3, 40)
    candidates = np.array([rng.choice(40, 6, replace=False) for _ in range(500)], np.uint32)
    position = rng.integers(6, size=500)

    def likelihood(x):
        return pm.logp(pm.Categorical.dist(logit_p=x[candidates]), position)

    starts = np.arange(0, candidates.size + 1, 6, dtype=np.uint32)
    chosen = candidates[np.arange(500), position]
    ours = kernels.softmax_choice(utility, starts, candidates.ravel(), chosen)
    assert_same(ours, plain(likelihood, utility))
