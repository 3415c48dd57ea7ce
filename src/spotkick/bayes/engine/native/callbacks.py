"""A density as the C functions that nutpie calls, so that a chain never enters Python.

Through a Python callback the chains take turns at the GIL for every gradient, and on small data
two of them are then slower than one.
"""

from typing import Any

import numpy as np
from numba import carray, types
from nutpie.compile_pymc import CompiledPyMCModel

from spotkick.bayes.engine import code_cache
from spotkick.bayes.engine.density import Density
from spotkick.bayes.engine.native.machine_code import (
    SIGNATURE,
    CFunction,
    call_at,
    describe,
    reader,
)

# nutpie's status codes. A rejected point is a divergence; a failure ends the run with an error.
DONE, REJECTED, FAILED = 0, 1, -1

DOUBLES = types.CPointer(types.double)
LOGP = types.intc(types.intp, DOUBLES, DOUBLES, DOUBLES, types.intp)
EXPAND = types.intc(types.intp, types.intp, DOUBLES, DOUBLES, types.intp)

_chain_at = reader(types.Tuple([types.int64[::1], SIGNATURE.args[1], types.float32[:, ::1]]))


class Chain:
    """nutpie's model for one chain, whose draws go straight into the float32 rows of `recorded`.

    nutpie's own trace would hold warm-up and thinned-out draws too, and then be copied. So it is
    given one dummy variable.
    """

    def __init__(self, density: Density, n_rows: int, warmup: int, thin: int) -> None:
        width = density.at(density.start_mean).recorded.size
        # Rows that are never reached take no memory.
        self.recorded = np.empty((n_rows, width), np.float32)
        self._state = np.array([density.code.address, -warmup, thin], np.int64)
        data = describe(density.data)
        arrays = (self._state, np.array(data.ctypes.data, np.int64), self.recorded)
        logp, expand = callbacks()
        self.model: Any = CompiledPyMCModel(
            compiled_logp_func=logp,
            compiled_expand_func=expand,
            initial_point_func=lambda seed: np.random.default_rng(seed).normal(
                density.start_mean, density.start_sd
            ),
            user_data=describe(arrays),
            shared_data=dict(enumerate([data, *density.data, *arrays])),  # keeps them alive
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

    @property
    def n_begun(self) -> int:
        """The draws since warm-up, of which the last may not be recorded yet."""
        return int(self._state[1])


def callbacks() -> list[CFunction]:
    """One pair serves every model."""
    pair = (_logp, LOGP), (_expand, EXPAND)
    return code_cache.once("callbacks", lambda: [CFunction.of(*callback) for callback in pair])


def _logp(size: int, point: Any, gradient_out: Any, logp_out: Any, chain: int) -> int:
    state, data, _ = _chain_at(chain)
    try:
        value, gradient, _ = call_at(state[0], carray(point, size), data)
    except Exception:
        return FAILED
    logp_out[0] = value[()]
    is_finite = np.isfinite(value[()])
    for i in range(size):
        gradient_out[i] = gradient[i]
        is_finite &= np.isfinite(gradient[i])
    return DONE if is_finite else REJECTED


def _expand(size: int, _: int, point: Any, dummy_out: Any, chain: int) -> int:
    state, data, recorded = _chain_at(chain)
    row, skipped = divmod(state[1], state[2])
    state[1] += 1
    if not skipped and 0 <= row < len(recorded):
        try:
            values = call_at(state[0], carray(point, size), data)[2]
        except Exception:
            return FAILED
        for i in range(values.size):
            recorded[row, i] = values[i]
    return DONE
