"""The fused likelihoods against the same densities and gradients by plain PyMC."""

import numpy as np
import pymc as pm
import pytensor
import pytensor.tensor as pt
import pytest
from scipy.special import gammaln

from spotkick.bayes.engine import kernels
from spotkick.bayes.engine.likelihoods import log_likelihood


def plain(likelihood, *parameters):
    """A PyMC log likelihood and its gradients at these parameter vectors."""
    variables = [pt.dvector() for _ in parameters]
    total = likelihood(*variables).sum()
    mode = pytensor.compile.Mode(linker="py", optimizer=None)
    return pytensor.function(variables, [total, *pt.grad(total, variables)], mode=mode)(*parameters)


def assert_same(ours, theirs):
    for own, other in zip(ours, theirs, strict=True):
        np.testing.assert_allclose(own, other, rtol=1e-9, atol=1e-9)


def test_exp_is_as_exact_as_claimed():
    x = np.linspace(-50, 50, 10_001)
    np.testing.assert_allclose(kernels.exp(x), np.exp(x), rtol=1e-12)


@pytest.mark.parametrize("spread", [0.3, 4])
def test_crossed_bernoulli(spread):
    rng = np.random.default_rng(1)
    n_of_level = [2000, 0, 700]
    level = np.repeat(np.arange(3), n_of_level)
    rng.shuffle(level[1900:2100])
    taker = rng.integers(50, size=level.size, dtype=np.uint32)
    keeper = rng.integers(20, size=level.size, dtype=np.uint32)
    success = (rng.random(level.size) < 0.75).astype(float)
    point = [rng.normal(0, spread, size) for size in (3, 50, 20)]

    def likelihood(levels, takers, keepers):
        log_odds = levels[level] + takers[taker] + keepers[keeper]
        return pm.logp(pm.Bernoulli.dist(logit_p=log_odds), success)

    ours = kernels.crossed_bernoulli(*point, level, taker, keeper, success)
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

    assert_same(kernels.softmax_choice(utility, candidates, position), plain(likelihood, utility))


def test_beta_binomial():
    rng = np.random.default_rng(4)
    alpha, beta, n = *rng.lognormal(1, 2, (2, 300)), rng.integers(0, 400, 300)
    k = rng.binomial(n, rng.random(300))
    constant = gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1)

    def likelihood(a, b):
        return pm.logp(pm.BetaBinomial.dist(n=n, alpha=a, beta=b), k) - constant

    assert_same(kernels.beta_binomial(alpha, beta, n, k), plain(likelihood, alpha, beta))


def test_beta_binomial_mixture():
    rng = np.random.default_rng(5)
    shapes, n = rng.lognormal(1, 2, (4, 300)), rng.integers(0, 900, 300)
    k, weights = rng.binomial(n, rng.random(300)), np.array([0.9, 0.1])
    constant = gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1)

    def likelihood(w, a, b, c, d):
        kinds = [pm.BetaBinomial.dist(n=n, alpha=x, beta=y) for x, y in [(a, b), (c, d)]]
        return pm.logp(pm.Mixture.dist(w, kinds), k) - constant

    ours = kernels.beta_binomial_mixture(weights, *shapes, n, k)
    assert_same(ours, plain(likelihood, weights, *shapes))


def test_a_form_without_a_kernel_of_its_own_is_still_right():
    index, observed = np.array([0, 2, 1, 1]), np.array([1, 0, 0, 1])
    for form in [
        lambda x: pm.Bernoulli.dist(logit_p=x[index] + x[index] + x[index] + x[0] * index),
        lambda x: pm.Bernoulli.dist(p=pt.exp(-(x[index] ** 2))),
        lambda x: pm.Bernoulli.dist(logit_p=x[0], shape=4),
        lambda x: pm.Binomial.dist(n=3, logit_p=x[index]),
    ]:
        point = np.array([0.3, -1, 2])
        ours = plain(lambda x, form=form: log_likelihood(form(x), pt.as_tensor(observed)), point)
        assert_same(ours, plain(lambda x, form=form: pm.logp(form(x), observed), point))
