from types import SimpleNamespace

import arviz as az
import numpy as np
import pytest

from spotkick.bayes import fit
from spotkick.bayes.convergence import Convergence, rank_r_hat
from spotkick.bayes.engine.sampling import Run
from spotkick.bayes.interface import Problem
from spotkick.bayes.priors import Normal
from spotkick.bayes.settings import Settings

AT_THE_LIMITS = {
    "r_hat": {"sd": 1.01},
    "ess_bulk": {"sd": 400},
    "effect_r_hat": np.r_[np.full(999, 1.019), 1.049],
    "divergent_share": 0.001,
}


@pytest.mark.parametrize("n_draws", [500, 501])
def test_r_hat_of_many_columns_is_arvizs(n_draws):
    draws = np.random.default_rng(1).standard_t(4, (4, n_draws, 6))
    draws[0, :, 1] += 0.5  # a chain elsewhere
    draws[1, :, 2] *= 3  # a chain wider than the rest
    draws[:, :, 3] += np.linspace(0, 2, n_draws)  # all drifting
    expected = az.rhat(draws, chain_axis=0, draw_axis=1)
    assert (expected[1:4] > 1.01).all()
    np.testing.assert_allclose(rank_r_hat(draws.reshape(-1, 6).T), expected, atol=1e-4)


def test_a_run_at_every_limit_has_converged():
    assert Convergence(**AT_THE_LIMITS).faults() == []


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"r_hat": {"sd": 1.011}}, "sd has R-hat 1.011"),
        ({"r_hat": {"sd": np.nan}}, "sd has R-hat nan"),
        ({"ess_bulk": {"sd": 399}}, "sd has 399 effective draws"),
        ({"effect_r_hat": np.r_[np.ones(998), 1.02, 1.02]}, "2 effects have R-hat of 1.02 or more"),
        ({"effect_r_hat": np.r_[np.ones(999), 1.05]}, "an effect has R-hat 1.050"),
        ({"divergent_share": 0.0013}, "0.13% of draws diverged"),
    ],
)
def test_each_limit_is_enforced(change, fault):
    assert Convergence(**AT_THE_LIMITS | change).faults() == [fault]


class OneParameter:
    PRIORS = {"informed": {"mean": Normal(0, 1)}}  # noqa: RUF012


def fit_with_divergences(monkeypatch, divergences, size=1):
    """Fits with a sampler that diverges this often in each try. Gives the result and efforts."""
    efforts = []

    def sample(density, effort, seed, log):
        efforts.append(effort)
        draws = {"mean": np.random.default_rng(seed).normal(size=4000)}
        return Run(draws, {}, divergences[len(efforts) - 1], 4 * effort.draws, seconds=1)

    monkeypatch.setattr(fit, "density", lambda *_: SimpleNamespace(dims={}, size=size))
    monkeypatch.setattr(fit, "sample", sample)
    result = fit.fit(OneParameter(), Problem((), {}, 10), Settings("informed", 1000, 1), print)
    return result, efforts


def test_a_failed_run_is_retried_with_more_draws_and_care(monkeypatch):
    result, efforts = fit_with_divergences(monkeypatch, [50, 50, 0])
    assert (result.error, result.attempts) == (None, 3)
    assert efforts[0].draws < efforts[1].draws < efforts[2].draws
    assert efforts[0].target_accept < efforts[1].target_accept < efforts[2].target_accept
    assert {effort.draws // effort.thin for effort in efforts} == {1000}


def test_a_third_failure_gives_an_error(monkeypatch):
    result, efforts = fit_with_divergences(monkeypatch, [160, 160, 160])
    assert result.error == "did not converge in 3 tries: 1.00% of draws diverged"
    assert len(efforts) == 3


def test_a_large_fit_tries_half_the_draws_first_and_then_loses_no_try(monkeypatch):
    result, efforts = fit_with_divergences(monkeypatch, [160] * 4, size=10_000)
    assert [effort.draws for effort in efforts] == [500, 1000, 2000, 4000]
    assert result.attempts == 4
