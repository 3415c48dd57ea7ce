"""A model as one compiled function of a flat vector: its density, gradient and what is recorded.

nutpie's own compiler fixes every dimension, so each population and backtest fold would cost a
compile. Here sizes and data are arguments, and a model compiles once a machine.
"""

from dataclasses import dataclass
from itertools import accumulate
from math import log
from typing import Any, NamedTuple

import numpy as np
import pymc as pm
import pytensor
import pytensor.tensor as pt
from pymc.logprob.transforms import LogTransform
from pytensor.compile import SharedVariable
from pytensor.graph import ancestors, graph_inputs, graph_replace, rewrite_graph

from spotkick.bayes.engine import code_cache
from spotkick.bayes.engine.coordinates import Follows
from spotkick.bayes.engine.likelihoods import log_likelihood
from spotkick.bayes.engine.native.compiler import compile_graph
from spotkick.bayes.engine.native.machine_code import DensityCode
from spotkick.bayes.interface import Array, Model, pymc_model
from spotkick.bayes.priors import Prior, Priors
from spotkick.bayes.problem import Problem, map_arrays


class Evaluation(NamedTuple):
    logp: np.ndarray
    gradient: np.ndarray
    recorded: np.ndarray  # the free variables and deterministics, end to end


@dataclass(frozen=True)
class Density:
    code: DensityCode
    data: tuple[np.ndarray, ...]
    layout: dict[str, int | slice]  # where each variable lies among the recorded
    dims: dict[str, str]  # of each that is a vector
    # Of the Normal from which each chain draws its first point
    start_mean: np.ndarray
    start_sd: np.ndarray

    @property
    def size(self) -> int:
        return self.start_mean.size

    def at(self, point: np.ndarray) -> Evaluation:
        return Evaluation(*self.code(point, self.data))


class Compiled(NamedTuple):
    """What does not depend on the data."""

    code: DensityCode
    arguments: list[str]
    free: list[str]
    recorded: list[str]
    dims: dict[str, str]
    starts: list[tuple[float, float]]


def density(model: Model, problem: Problem, priors: Priors) -> Density:
    arrays = {dim: np.array(len(labels)) for dim, labels in problem.coords.items()}
    map_arrays(arrays.setdefault, problem.data)  # files each array under its path
    form = model.__name__, priors, [(name, x.dtype.str, x.ndim) for name, x in arrays.items()]
    compiled = code_cache.once(form, lambda: _compile(model, problem, priors))

    lengths = {name: len(problem.coords[dim]) for name, dim in compiled.dims.items()}
    ends = list(accumulate((lengths.get(name, 1) for name in compiled.recorded), initial=0))
    sizes = [lengths.get(name, 1) for name in compiled.free]
    start_mean, start_sd = np.repeat(compiled.starts, sizes, axis=0).T
    return Density(
        code=compiled.code,
        data=tuple(arrays[name] for name in compiled.arguments),
        layout={
            name: slice(start, end) if name in lengths else start
            for name, start, end in zip(compiled.recorded, ends, ends[1:], strict=False)
        },
        dims=compiled.dims,
        start_mean=start_mean,
        start_sd=start_sd,
    )


def _compile(model: Model, problem: Problem, priors: Priors) -> Compiled:
    built = pymc_model(model, problem, priors, hold=pytensor.shared)
    # Scalars come first, where their places are constants.
    free, recorded = (
        sorted(x, key=lambda variable: variable.ndim)
        for x in (built.free_RVs, built.unobserved_RVs)
    )
    dims = {x.name: built.named_vars_to_dims[x.name][0] for x in recorded if x.ndim}
    point = pt.dvector("point")
    parts, start = {}, 0
    for variable in free:
        end = start + (built.dim_lengths[dims[variable.name]] if variable.ndim else 1)
        parts[built.rvs_to_values[variable]] = point[start:end] if variable.ndim else point[start]
        start = end

    likelihood = sum(log_likelihood(x, built.rvs_to_values[x]) for x in built.observed_RVs)
    likelihood, *values = built.replace_rvs_by_values([likelihood, *recorded])
    prior = built.logp([*free, *built.potentials])
    rewritten: Any = rewrite_graph(
        _followed(built, [prior + likelihood, _end_to_end(values)]),
        include=["canonicalize", "stabilize", "local_remove_check_parameter"],
    )
    logp, record = rewritten
    gradient = _end_to_end(pt.grad(logp, list(parts)))
    results: Any = graph_replace([logp, gradient, record], parts)
    data = [x for x in graph_inputs(results) if isinstance(x, SharedVariable)]
    return Compiled(
        code=compile_graph(point, data, results),
        arguments=[str(x.name) for x in data],
        free=[x.name for x in free],
        recorded=[x.name for x in recorded],
        dims=dims,
        starts=[_start(priors.get(x.name), built.rvs_to_transforms[x]) for x in free],
    )


def _start(prior: Prior | None, transform: Any) -> tuple[float, float]:
    """Far from the posterior, thousands of effects would take most of the warm-up to cool."""
    if prior is None:
        return 0, 1
    is_small_and_positive = isinstance(transform, LogTransform) and prior.mean < 1
    return log(prior.mean) if is_small_and_positive else 0, 0.5


def _followed(built: pm.Model, graphs: Any) -> Any:
    """With each placeholder of a transform replaced by what it follows."""
    while found := [x for x in ancestors(graphs) if x.owner and isinstance(x.owner.op, Follows)]:
        followed = built.replace_rvs_by_values([x.owner.op.expression for x in found])
        graphs = graph_replace(graphs, dict(zip(found, followed, strict=True)))
    return graphs


def _end_to_end(variables: Any) -> Array:
    """Scalars come first. Made into vectors one by one, they would be a fifth of the graph."""
    scalars = [x for x in variables if not x.ndim]
    vectors = variables[len(scalars) :]
    return pt.concatenate([pt.stack(scalars), *vectors] if scalars else vectors)
