"""NUTS through the native callbacks, on densities written by hand."""

from functools import cache
from types import SimpleNamespace
from unittest.mock import Mock

import numba
import numpy as np
import nutpie
import pytensor.tensor as pt
import pytest
from scipy import stats

from spotkick.bayes.engine import sampling
from spotkick.bayes.engine.density import Density
from spotkick.bayes.engine.native.compiler import compile_graph
from spotkick.bayes.engine.native.machine_code import SIGNATURE, DensityCode
from spotkick.bayes.engine.sampling import Effort, sample
from spotkick.bayes.settings import CHAINS

pytestmark = pytest.mark.slow


@cache
def normal():
    """Independent Normals. The density is NaN where the first passes its limit."""
    point, mean_and_sd, upper_limit = pt.dvector(), pt.dmatrix(), pt.dscalar()
    z = (point - mean_and_sd[0]) / mean_and_sd[1]
    logp = pt.switch(point[0] < upper_limit, -0.5 * pt.sum(z**2), np.nan)
    return compile_graph(point, [mean_and_sd, upper_limit], [logp, -z / mean_and_sd[1], point + 0])


def broken(point, _):
    if point[0] != 0:
        raise IndexError
    return np.array(0.0), point.copy(), point.copy()


def runs(mean_and_sd, upper_limit=np.inf, stops=(2000,), thin=1, seed=1, is_exact_normal=False):
    size = len(mean_and_sd[0])
    data = (np.array(mean_and_sd, float), np.array(upper_limit))
    target = Density(normal(), data, {"x": slice(0, size)}, {}, np.zeros(size), np.full(size, 0.5))
    for run in sample(target, Effort(200, stops, thin, 0.8, 7, is_exact_normal), seed, print):
        yield SimpleNamespace(**vars(run), glance=run.glance(), draws=run.take_draws())


def run(mean_and_sd, draws=2000, **options):
    [result] = runs(mean_and_sd, stops=[draws], **options)
    return result


@pytest.mark.parametrize(("mean", "sd"), [([1, -2], [0.5, 3]), ([40, 0, 7], [1, 0.01, 2])])
def test_one_compiled_function_serves_data_of_any_size(mean, sd):
    result = run([mean, sd])
    z = (result.draws["x"].T - mean) / sd
    assert result.divergences == 0
    np.testing.assert_allclose(z.mean(axis=0), 0, atol=0.06)
    np.testing.assert_allclose(z.std(axis=0), 1, atol=0.06)
    assert np.abs(z).max() < 5.5  # early warm-up lies far outside


def test_thinning_keeps_every_nth_draw_of_each_chain():
    every, thinned = (run([[0], [1]], draws=100, thin=thin).draws["x"] for thin in (1, 3))
    assert thinned.shape == (1, CHAINS * 33)
    assert np.array_equal(thinned.reshape(CHAINS, -1), every.reshape(CHAINS, -1)[:, :99:3])


def test_the_statistics_are_those_of_the_draws_kept():
    result = run([[0], [1]], draws=100, thin=3)
    np.testing.assert_allclose(result.statistics["lp"], -(result.draws["x"][0] ** 2) / 2, atol=1e-5)


def test_chains_differ_and_the_seed_decides_them():
    first, again, other = (run([[0], [1]], draws=50, seed=seed).draws["x"] for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert len({chain.tobytes() for chain in np.vstack([first, other]).reshape(-1, 50)}) == 8


def test_a_step_to_a_nan_density_is_a_divergence_and_never_a_draw():
    result = run([[0], [1]], upper_limit=1.0)
    assert result.divergences > 0
    assert result.draws["x"].max() <= 1
    assert result.draws["x"].mean() == pytest.approx(stats.truncnorm.mean(-np.inf, 1), abs=0.08)


def test_an_exception_in_the_model_ends_the_run():
    code = DensityCode(numba.njit([SIGNATURE])(broken).get_compile_result(SIGNATURE))
    target = Density(code, (), {"x": 0}, {}, np.zeros(1), np.ones(1))
    with pytest.raises(RuntimeError):
        next(sample(target, Effort(10, [10], 1, 0.8, 5), 1, print))


@pytest.mark.parametrize("size", [1, 1500])
def test_looking_at_a_run_changes_none_of_its_draws(size):
    """The small one ends before the first look, and the large one is paused at each."""
    normals = [np.zeros(size), np.ones(size)]
    whole = run(normals, draws=120)
    for stop, look in zip((30, 50, 120), runs(normals, stops=(30, 50, 120)), strict=True):
        expected = whole.draws["x"].reshape(size, CHAINS, -1)[..., :stop].reshape(size, -1)
        assert np.array_equal(look.draws["x"], expected)
        assert np.array_equal(look.glance["x"][::7], expected[::7])
        energy = whole.statistics["energy"].reshape(CHAINS, -1)[:, :stop]
        assert np.array_equal(look.statistics["energy"], energy.ravel())


def test_no_chain_is_given_the_same_command_twice_running(monkeypatch):
    """Its pause would wait behind them, and it would sample on while the run is judged."""
    samplers, start = [], nutpie.sample

    def watched(*arguments, **options):
        samplers.append(Mock(wraps=start(*arguments, **options)))
        return samplers[-1]

    monkeypatch.setattr(nutpie, "sample", watched)
    monkeypatch.setattr(sampling, "POLL_SECONDS", 1e-4)
    list(runs([np.zeros(1500), np.ones(1500)], stops=(30, 300, 1000)))
    given = [[x for x, *_ in each.method_calls if x in ("pause", "resume")] for each in samplers]
    assert any(given)
    for commands in given:
        assert commands == (["pause", "resume"] * 3)[: len(commands)]
