"""A model as one compiled function of a flat vector: its density, gradient and what is recorded.

nutpie's own compiler fixes every dimension, so each population and backtest fold would cost a
compile. Here sizes and data are arguments, and a model compiles once a process.
"""

from dataclasses import dataclass
from itertools import accumulate
from math import prod
from typing import Any, NamedTuple

import numpy as np
import pymc as pm
import pytensor
import pytensor.tensor as pt
from numba.core.dispatcher import Dispatcher
from pytensor.graph import ancestors, graph_replace, rewrite_graph

from spotkick.bayes.engine.coordinates import Follows
from spotkick.bayes.engine.likelihoods import log_likelihood
from spotkick.bayes.engine.native.compiler import MODE, compiling
from spotkick.bayes.interface import Array, Model, Problem, map_arrays, pymc_model
from spotkick.bayes.priors import Priors


class Evaluation(NamedTuple):
    logp: np.ndarray
    gradient: np.ndarray
    recorded: np.ndarray  # the free variables and deterministics, end to end


@dataclass(frozen=True)
class Density:
    size: int
    function: Dispatcher  # takes a point, then `data`
    data: tuple[np.ndarray, ...]
    layout: dict[str, int | slice]  # where each variable lies among the recorded
    dims: dict[str, str]  # of each that is a vector

    def at(self, point: np.ndarray) -> Evaluation:
        return Evaluation(*self.function(point, *self.data))


_functions: dict[tuple, tuple[pm.Model, Any]] = {}


def density(model: Model, problem: Problem, priors: Priors) -> Density:
    lengths = {dim: len(labels) for dim, labels in problem.coords.items()}
    values = {dim: np.array(n) for dim, n in lengths.items()}
    map_arrays(values.setdefault, problem.data)  # files each array under its path
    key = (model.define, *priors.items())
    with compiling():
        if key not in _functions:
            built = pymc_model(model, problem, priors, hold=pytensor.shared)
            _functions[key] = built, _function(built)
        built, function = _functions[key]
        result = Density(
            size=sum(_size(built, variable, lengths) for variable in built.free_RVs),
            function=function.vm.jit_fn,
            data=tuple(values[shared.name] for shared in function.get_shared()),
            layout=_layout(built, lengths),
            dims={
                x.name: built.named_vars_to_dims[x.name][0] for x in built.unobserved_RVs if x.ndim
            },
        )
        result.at(np.zeros(result.size))  # numba compiles on the first call
    return result


def _function(built: pm.Model) -> Any:
    logp: Any
    point = pt.dvector("point")
    parts, start = {}, 0
    for variable in built.free_RVs:
        size = _size(built, variable, built.dim_lengths)
        part = point[start : start + size] if variable.ndim else point[start]
        parts[built.rvs_to_values[variable]] = part
        start = start + size

    likelihood = sum(log_likelihood(x, built.rvs_to_values[x]) for x in built.observed_RVs)
    likelihood, *recorded = built.replace_rvs_by_values([likelihood, *built.unobserved_RVs])
    prior = built.logp([*built.free_RVs, *built.potentials])
    logp, record = _followed(built, [prior + likelihood, _end_to_end(recorded)])
    logp = rewrite_graph(
        logp, include=["canonicalize", "stabilize", "local_remove_check_parameter"]
    )
    gradient = _end_to_end(pt.grad(logp, list(parts)))
    return pytensor.function([point], graph_replace([logp, gradient, record], parts), mode=MODE)


def _followed(built: pm.Model, graphs: Any) -> Any:
    """With each placeholder of a transform replaced by what it follows."""
    while found := [x for x in ancestors(graphs) if x.owner and isinstance(x.owner.op, Follows)]:
        followed = built.replace_rvs_by_values([x.owner.op.expression for x in found])
        graphs = graph_replace(graphs, dict(zip(found, followed, strict=True)))
    return graphs


def _end_to_end(variables: Any) -> Any:
    return pt.concatenate([pt.atleast_1d(variable) for variable in variables])


def _size(built: pm.Model, variable: Array, lengths: Any) -> Any:
    return prod(lengths[dim] for dim in built.named_vars_to_dims.get(variable.name, ()))


def _layout(built: pm.Model, lengths: dict[str, int]) -> dict[str, int | slice]:
    ends = list(accumulate((_size(built, x, lengths) for x in built.unobserved_RVs), initial=0))
    return {
        variable.name: slice(start, end) if variable.ndim else start
        for variable, start, end in zip(built.unobserved_RVs, ends, ends[1:], strict=False)
    }
