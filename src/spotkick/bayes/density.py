"""A model as one compiled function of a flat vector: its density, gradient and what is recorded.

nutpie's own compiler fixes every dimension, so each population and backtest fold would cost a
compile. Here sizes and data are arguments, and a model compiles once a process.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from math import prod
from typing import Any, NamedTuple

import numpy as np
import pymc as pm
import pytensor
import pytensor.tensor as pt
from numba.core.dispatcher import Dispatcher
from pytensor.graph import graph_replace, rewrite_graph

from spotkick.bayes.compiler import MODE, compiling
from spotkick.bayes.interface import Model, Problem
from spotkick.bayes.priors import Parameters, Priors


class Evaluation(NamedTuple):
    logp: np.ndarray
    gradient: np.ndarray
    recorded: np.ndarray  # the recorded variables, end to end


@dataclass(frozen=True)
class Density:
    size: int
    function: Dispatcher  # takes a point, then `data`
    data: tuple[np.ndarray, ...]
    layout: dict[str, int | slice]  # where each variable lies among the recorded

    def at(self, point: np.ndarray) -> Evaluation:
        return Evaluation(*self.function(point, *self.data))


def pymc_model(model: Model, problem: Problem, priors: Priors) -> pm.Model:
    """The model on this data, as an ordinary PyMC model."""
    data = _map_arrays(lambda path, array: pytensor.shared(array, name=path), problem.data)
    with pm.Model(coords=dict(problem.coords), check_bounds=False) as built:
        model.define(data, Parameters(priors))
    return built


_functions: dict[tuple, tuple[pm.Model, Any]] = {}


def density(model: Model, problem: Problem, priors: Priors) -> Density:
    lengths = {dim: len(labels) for dim, labels in problem.coords.items()}
    values = {dim: np.array(n) for dim, n in lengths.items()}
    _map_arrays(values.setdefault, problem.data)  # files each array under its path
    key = (model.define, *priors.items())
    with compiling():
        if key not in _functions:
            built = pymc_model(model, problem, priors)
            _functions[key] = built, _function(built, _recorded(built, priors))
        built, function = _functions[key]
        result = Density(
            size=sum(_size(built, variable.name, lengths) for variable in built.free_RVs),
            function=function.vm.jit_fn,
            data=tuple(values[shared.name] for shared in function.get_shared()),
            layout=_layout(built, _recorded(built, priors), lengths),
        )
        result.at(np.zeros(result.size))  # numba compiles on the first call
    return result


def _function(built: pm.Model, recorded: list[str]) -> Any:
    point = pt.dvector("point")
    parts, start = {}, 0
    for variable in built.free_RVs:
        size = _size(built, variable.name, built.dim_lengths)
        part = point[start : start + size] if variable.ndim else point[start]
        parts[built.rvs_to_values[variable]] = part
        start = start + size

    logp: Any = rewrite_graph(
        built.logp(), include=["canonicalize", "stabilize", "local_remove_check_parameter"]
    )
    gradient = _end_to_end(pt.grad(logp, list(parts)))
    record = _end_to_end(built.replace_rvs_by_values([built[name] for name in recorded]))
    return pytensor.function([point], graph_replace([logp, gradient, record], parts), mode=MODE)


def _end_to_end(variables: Any) -> Any:
    return pt.concatenate([pt.atleast_1d(variable) for variable in variables])


def _recorded(built: pm.Model, priors: Priors) -> list[str]:
    return list(dict.fromkeys([*priors, *(variable.name for variable in built.deterministics)]))


def _size(built: pm.Model, name: str, lengths: Any) -> Any:
    return prod(lengths[dim] for dim in built.named_vars_to_dims.get(name, ()))


def _layout(built: pm.Model, names: list[str], lengths: dict[str, int]) -> dict[str, int | slice]:
    ends = list(accumulate((_size(built, name, lengths) for name in names), initial=0))
    return {
        name: slice(start, end) if built[name].ndim else start
        for name, start, end in zip(names, ends, ends[1:], strict=False)
    }


def _map_arrays(change: Callable[[str, np.ndarray], Any], data: Any, path: str = "data") -> Any:
    """The same nest of tuples, with `change(path, array)` for each array."""
    if not isinstance(data, tuple):
        return change(path, np.array(data, order="C"))
    items = (_map_arrays(change, item, f"{path}.{place}") for place, item in enumerate(data))
    return getattr(data, "_make", tuple)(items)
