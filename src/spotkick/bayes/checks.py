"""Posterior predictive checks: does the fitted model make data like the data it was given?"""

from collections.abc import Iterator

import numpy as np
import pandas as pd
import pymc as pm
import pytensor
import pytensor.tensor as pt
from pymc.backends.arviz import find_observations
from pymc.distributions.mixture import MixtureRV
from pytensor.compile import Mode

from spotkick.bayes.interface import Array, Model, Statistics, pymc_model
from spotkick.bayes.posterior import Posterior, evenly
from spotkick.bayes.priors import Priors

REPLICATES = 400
# A record counts from this many kicks. Shorter ones are perfect or blank by luck.
FEWEST_KICKS = 5


def replicated(
    model: Model, posterior: Posterior, priors: Priors
) -> Iterator[tuple[str, float, np.ndarray]]:
    """Each statistic of the data, with its value there and in each data set that PyMC draws."""
    built, data = pymc_model(model, posterior.problem, priors), posterior.problem.data
    free, observed = built.free_RVs, {variable.name: variable for variable in built.observed_RVs}
    # In NumPy, as compiling would take longer than all the draws.
    with pytensor.config.change_flags(cxx=""):
        outcomes = [_quickly(variable) for variable in observed.values()]
        mode = Mode("py", "None")
        draw = pm.compile(free, outcomes, posterior.seed, mode=mode, on_unused_input="ignore")
    data_sets = (
        dict(zip(observed, draw(*(posterior[x.name][..., i] for x in free)), strict=True))
        for i in evenly(np.arange(posterior.n_draws), REPLICATES)
    )
    statistics = pd.DataFrame([model.statistics(data, outcomes) for outcomes in data_sets])
    for name, value in model.statistics(data, find_observations(built)).items():
        yield name, value, statistics[name].to_numpy(float)


def _quickly(variable: Array) -> Array:
    """The same distribution. PyMC draws these many times more slowly than a uniform."""
    size = variable.owner.op.size_param(variable.owner)
    match variable.owner.op.name, *variable.owner.op.dist_params(variable.owner):
        case "bernoulli", p:
            return (pm.Uniform.dist(size=size) < p).astype("int64")
        case "categorical", p:
            uniform = pm.Uniform.dist(size=size)[..., None]
            return (p.cumsum(axis=-1) < uniform * p.sum(axis=-1, keepdims=True)).sum(axis=-1)
        case _, weights, first, second if isinstance(variable.owner.op, MixtureRV):
            is_first = pm.Uniform.dist(size=first.shape) < weights[..., 0]
            return pt.where(is_first, first, second)
    return variable


def rates(
    player: np.ndarray, successes: np.ndarray, trials: np.ndarray | None = None
) -> np.ndarray:
    """Those of the players who have a record."""
    n_trials, n_successes = np.bincount(player, trials), np.bincount(player, successes)
    return n_successes[n_trials >= FEWEST_KICKS] / n_trials[n_trials >= FEWEST_KICKS]


def spread(name: str, rates: np.ndarray) -> Statistics:
    return {name: rates.std()} if len(rates) > 1 else {}


def count(name: str, holds: np.ndarray) -> Statistics:
    return {name: holds.sum()} if len(holds) else {}
