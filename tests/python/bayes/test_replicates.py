"""The quicker ways of drawing replicates give PyMC's distributions."""

import numpy as np
import pymc as pm
from pytensor.compile import Mode

from spotkick.bayes.checks import _quickly

N = 20_000


def drawn(variable):
    return pm.draw(_quickly(variable), random_seed=1, mode=Mode("py", "None"))


def test_each_kick_has_its_own_chance():
    goals = drawn(pm.Bernoulli.dist(p=np.tile([0, 0.3, 0.8, 1], N), size=4 * N))
    np.testing.assert_allclose(goals.reshape(N, 4).mean(axis=0), [0, 0.3, 0.8, 1], atol=0.01)


def test_each_candidate_has_his_own_share():
    shares = np.array([[0.2, 0, 0.5, 0.3], [0, 0.9, 0.1, 0]])
    chosen = drawn(pm.Categorical.dist(p=np.tile(shares, (N, 1)), size=2 * N)).reshape(N, 2)
    found = np.array([np.bincount(x, minlength=4) / N for x in chosen.T])
    np.testing.assert_allclose(found, shares, atol=0.01)
    assert not found[shares == 0].any()


def test_each_record_is_drawn_from_a_mixture_afresh():
    kinds = [pm.Normal.dist(mean, 0.1, size=N) for mean in (-1, 1)]
    is_second = drawn(pm.Mixture.dist([0.8, 0.2], kinds)) > 0
    np.testing.assert_allclose(is_second.mean(), 0.2, atol=0.01)
