import tracemalloc
from types import SimpleNamespace

import arviz as az
import numpy as np
import pytest
from scipy.signal import lfilter

from spotkick.bayes import fit
from spotkick.bayes.convergence import Convergence, assess, monte_carlo_error, rank_r_hat
from spotkick.bayes.engine.run import Run
from spotkick.bayes.posterior import KEPT_DRAWS
from spotkick.bayes.priors import Normal
from spotkick.bayes.problem import Problem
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


def test_a_scale_that_runs_off_is_a_fault_however_well_the_chains_mix():
    log_scale = np.random.default_rng(1).normal(-20, 20, 4000)
    draws = {"phi": np.exp(log_scale), "log_phi": log_scale}
    assert assess(draws, [], 0).faults() == ["phi has run off to zero or infinity"]


class OneChance:
    PRIORS = {"informed": {"chance": Normal(0, 1)}}  # noqa: RUF012

    @staticmethod
    def watched(posterior):
        return posterior["chance"][None]


def fit_with(monkeypatch, divergences=(0,), sd=1, size=1, draws=1000, **problem):
    """Fits with a sampler of independent draws, which diverges this often in each try."""
    efforts = []

    def sample(density, effort, seed, log):
        efforts.append(effort)
        chains = np.random.default_rng(seed).normal(0.5, sd, (4, effort.stops[-1], 1))
        for stop in effort.stops:
            rows = list(chains[:, : stop // effort.thin])
            yield Run(rows, {"chance": 0}, {}, divergences[len(efforts) - 1], 4 * stop)

    monkeypatch.setattr(fit, "density", lambda *_: SimpleNamespace(dims={}, size=size))
    monkeypatch.setattr(fit, "sample", sample)
    settings = Settings("informed", draws, 1)
    return fit.fit(OneChance(), Problem((), {}, 10, **problem), settings, print), efforts


def test_a_failed_run_is_retried_with_more_draws_and_care(monkeypatch):
    result, efforts = fit_with(monkeypatch, [50, 50, 0])
    assert (result.error, result.attempts) == (None, 3)
    assert efforts[0].stops[-1] < efforts[1].stops[-1] < efforts[2].stops[-1]
    assert efforts[0].target_accept < efforts[1].target_accept < efforts[2].target_accept
    assert {effort.stops[-1] // effort.thin for effort in efforts} == {1000}


def test_a_third_failure_gives_an_error(monkeypatch):
    result, efforts = fit_with(monkeypatch, [160, 160, 160])
    assert result.error == "did not converge in 3 tries: 1.00% of draws diverged"
    assert len(efforts) == 3


# A median's error is 1.25 sd / sqrt(n), so with an sd of 0.08 it takes 625 draws a chain.
@pytest.mark.parametrize(("sd", "allowed"), [(0.03, {400}), (0.08, {650, 800}), (0.2, {1000})])
def test_a_run_stops_once_it_is_precise_enough(monkeypatch, sd, allowed):
    result, _ = fit_with(monkeypatch, sd=sd)
    assert result.error is None
    assert result.posterior.n_draws // 4 in allowed


def test_a_precise_run_goes_on_while_it_misses_a_limit(monkeypatch):
    result, _ = fit_with(monkeypatch, [3], sd=0.01)
    assert (result.attempts, result.run.n_transitions) == (1, 3200)


def test_no_run_stops_short_of_the_draws_that_are_kept(monkeypatch):
    assert fit_with(monkeypatch, sd=0.001, draws=500)[0].posterior.n_draws == KEPT_DRAWS


def test_the_monte_carlo_error_is_the_spread_of_repeated_medians():
    noise = np.random.default_rng(1).normal(0, 0.04, (300, 2000))
    chances = 0.7 + lfilter([1], [1, -0.5], noise)
    found = np.mean([monte_carlo_error(row[None]) for row in chances[:30]])
    assert found == pytest.approx(np.median(chances, axis=1).std(), rel=0.12)


@pytest.mark.parametrize(
    ("size", "is_near_normal", "expected"),
    [(5000, True, [True, True, False]), (20, True, [False] * 3), (5000, False, [False] * 3)],
)
def test_exact_normal_steps_are_for_many_effects(monkeypatch, size, is_near_normal, expected):
    _, efforts = fit_with(monkeypatch, [160] * 3, size=size, is_near_normal=is_near_normal)
    assert [effort.is_exact_normal for effort in efforts] == expected


def test_judging_a_long_vector_does_not_copy_it_whole():
    rng = np.random.default_rng(1)
    chains = [rng.standard_normal((100, 20_000), np.float32) for _ in range(4)]
    effects = Run(chains, {"effect": slice(None)}, {}, 0, 400).glance()["effect"]
    tracemalloc.start()
    assess({"sd": rng.standard_normal(400)}, [effects], 0)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < sum(chain.nbytes for chain in chains) / 4
