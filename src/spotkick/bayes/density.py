"""A model as two compiled functions of one flat vector: its density, and what is recorded.

nutpie's own compiler fixes every dimension, so each population and backtest fold would cost a
compile. Here sizes and data are arguments, and a model compiles once a process.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from math import prod
from threading import Lock
from typing import Any

import numba
import numpy as np
import pymc as pm
import pytensor
import pytensor.tensor as pt
from pytensor.graph import graph_replace, rewrite_graph

from spotkick.bayes.interface import Model, Problem
from spotkick.bayes.priors import Parameters, Priors

# PyTensor would otherwise leave a file in the temp folder for each function it generates.
pytensor.config.generated_src_dir = str(pytensor.config.base_compiledir / "generated_src")
# With fast math, freshly compiled code and its cached copy round differently, and NUTS would
# grow that into other draws from the same seed.
pytensor.config.numba__fastmath = False


@dataclass(frozen=True)
class Density:
    size: int
    logp_and_gradient: Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]]
    # The recorded variables at a point, end to end, and where each lies in that vector.
    record: Callable[[np.ndarray], tuple[np.ndarray]]
    layout: dict[str, int | slice]


def pymc_model(model: Model, problem: Problem, priors: Priors) -> pm.Model:
    """The model on this data, as an ordinary PyMC model."""
    with pm.Model(coords=dict(problem.coords), check_bounds=False) as built:
        model.define(_symbolic(problem.data), Parameters(priors))
    return built


_compiled: dict[tuple, tuple[pm.Model, "_Function", "_Function"]] = {}
_compiling = Lock()  # PyTensor's compiler is not thread safe


def density(model: Model, problem: Problem, priors: Priors) -> Density:
    lengths = {dim: len(labels) for dim, labels in problem.coords.items()}
    values = dict(_leaves(problem.data)) | {dim: np.array(n) for dim, n in lengths.items()}
    key = (model.define, *priors.items())
    with _compiling:
        if key not in _compiled:
            built = pymc_model(model, problem, priors)
            _compiled[key] = built, *_compile(built, _recorded(built, priors))
        built, logp_and_gradient, record = _compiled[key]
        size = sum(_size(built, variable.name, lengths) for variable in built.free_RVs)
        result = Density(
            size,
            logp_and_gradient.bind(values),
            record.bind(values),
            _layout(built, _recorded(built, priors), lengths),
        )
        # numba compiles on the first call.
        result.logp_and_gradient(np.zeros(size))
        result.record(np.zeros(size))
    return result


class _Function:
    """A graph compiled by numba, free of the GIL so that chains run side by side."""

    def __init__(self, point: Any, outputs: list) -> None:
        function = pytensor.function([point], outputs, mode="NUMBA", on_unused_input="ignore")
        self._data_names = [shared.name for shared in function.get_shared()]
        jitted = function.vm.jit_fn
        self._call = numba.jit(jitted.py_func, cache=True, **jitted.targetoptions | {"nogil": True})

    def bind(self, values: dict[str, np.ndarray]) -> Callable:
        data = [values[name] for name in self._data_names]
        return lambda point: self._call(point, *data)


def _compile(built: pm.Model, recorded: list[str]) -> tuple[_Function, _Function]:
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
    logp, gradient, record = graph_replace([logp, gradient, record], parts)
    return _Function(point, [logp, gradient]), _Function(point, [record])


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


def _symbolic(data: Any, path: str = "data") -> Any:
    if not isinstance(data, tuple):
        return pytensor.shared(np.array(data), name=path)
    fields = data._asdict().items()  # type: ignore[attr-defined]
    return type(data)(*(_symbolic(value, f"{path}.{name}") for name, value in fields))


def _leaves(data: Any, path: str = "data") -> Iterator[tuple[str, np.ndarray]]:
    if not isinstance(data, tuple):
        yield path, np.array(data, order="C")
        return
    for name, value in data._asdict().items():  # type: ignore[attr-defined]
        yield from _leaves(value, f"{path}.{name}")
