"""A density as the C functions that nutpie calls, so that a chain never enters Python.

Through a Python callback the chains take turns at the GIL for every gradient, and on small data
two of them are then slower than one.
"""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

import numba
import numpy as np
from numba import carray, types
from numba.core import cgutils, typing
from numba.core.ccallback import CFunc
from numba.core.dispatcher import Dispatcher
from numba.extending import intrinsic
from nutpie.compile_pymc import CompiledPyMCModel

from spotkick.bayes.engine.density import Density
from spotkick.bayes.engine.native.compiler import compiling

# nutpie's status codes. A rejected point is a divergence; a failure ends the run with an error.
DONE, REJECTED, FAILED = 0, 1, -1

DOUBLES = types.CPointer(types.double)
LOGP = types.intc(types.intp, DOUBLES, DOUBLES, DOUBLES, types.voidptr)
EXPAND = types.intc(types.intp, types.intp, DOUBLES, DOUBLES, types.voidptr)


def chain_model(density: Density, recorded: np.ndarray, warmup: int, thin: int) -> Any:
    """nutpie's model for one chain, whose draws go straight into the float32 rows of `recorded`.

    nutpie's own trace would hold warm-up and thinned-out draws too, and then be copied. So it is
    given one dummy variable.
    """
    arrays = (np.array([-warmup, thin], np.int64), recorded, *density.data)
    logp, expand = _callbacks(density.function, *map(numba.typeof, density.data))
    return CompiledPyMCModel(
        compiled_logp_func=logp,
        compiled_expand_func=expand,
        initial_point_func=lambda seed: np.random.default_rng(seed).uniform(-1, 1, density.size),
        user_data=_describe(arrays),
        shared_data=dict(enumerate(arrays)),  # keeps them alive
        shared_var_keys={},
        n_expanded=1,
        shape_info=(["dummy"], [slice(1)], [()]),
        logp_func=None,
        expand_func=None,
        dims={},
        _n_dim=density.size,
        _shapes={},
        _coords={},
    )


@cache
@compiling()
def _callbacks(function: Dispatcher, *data_types: types.Array) -> tuple[CFunc, CFunc]:
    signature = typing.signature(None, types.double[::1], *data_types)
    evaluate = _call_by_address(function.get_compile_result(signature))
    arrays_of = _reader(types.Tuple([types.int64[::1], types.float32[:, ::1], *data_types]))

    @numba.cfunc(LOGP)
    def logp(size: int, point: Any, gradient_out: Any, logp_out: Any, chain: Any) -> int:
        data = arrays_of(chain)[2:]
        try:
            value, gradient, _ = evaluate(carray(point, size), data)
        except Exception:
            return FAILED
        logp_out[0] = value[()]
        is_finite = _copy(gradient, carray(gradient_out, size)) and np.isfinite(logp_out[0])
        return DONE if is_finite else REJECTED

    @numba.cfunc(EXPAND)
    def expand(size: int, _: int, point: Any, dummy_out: Any, chain: Any) -> int:
        arrays = arrays_of(chain)
        counter, recorded = arrays[:2]
        row, skipped = divmod(counter[0], counter[1])
        counter[0] += 1
        if not skipped and 0 <= row < len(recorded):
            try:
                _copy(evaluate(carray(point, size), arrays[2:])[2], recorded[row])
            except Exception:
                return FAILED
        return DONE

    return logp, expand


@numba.njit
def _copy(source: np.ndarray, target: np.ndarray) -> bool:
    """Says whether every value was finite."""
    is_finite = True
    for i in range(source.size):
        target[i] = source[i]
        is_finite &= np.isfinite(source[i])
    return is_finite


def _describe(arrays: Iterable[np.ndarray]) -> np.ndarray:
    """A tuple of arrays as numba lays it out in memory. They have no owner, hence the zeros."""
    structs = [(0, 0, x.size, x.itemsize, x.ctypes.data, *x.shape, *x.strides) for x in arrays]
    return np.concatenate(structs, dtype=np.intp)


def _reader(tuple_type: types.BaseTuple) -> Callable:
    """A function from an address to the arrays that `_describe` wrote there."""

    def load(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        pointer_type = context.get_value_type(tuple_type).as_pointer()
        return builder.load(builder.bitcast(arguments[0], pointer_type))

    return intrinsic(lambda _, address: (tuple_type(address), load))


def _call_by_address(compiled: Any) -> Callable:
    """`compiled(point, *data)`. A plain call would copy the model in and compile it again."""
    result_type, argument_types = compiled.signature.return_type, compiled.signature.args
    address = compiled.library.get_pointer_to_function(compiled.fndesc.mangled_name)

    def call(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        convention = context.call_conv
        pointer_type = convention.get_function_type(result_type, argument_types).as_pointer()
        function = builder.inttoptr(cgutils.intp_t(address), pointer_type)
        values = [arguments[0], *cgutils.unpack_tuple(builder, arguments[1])]
        status, result = convention.call_function(
            builder, function, result_type, argument_types, values
        )
        with cgutils.if_unlikely(builder, status.is_error):
            convention.return_status_propagate(builder, status)
        return result

    return intrinsic(lambda _, point, data: (result_type(point, data), call))
