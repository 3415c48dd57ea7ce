"""PyTensor graphs as machine code, by numba. Compiling is half of the demo's first build."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any

import numba
import pytensor
from pytensor.compile.mode import NUMBA, Mode
from pytensor.link.numba.cache import CACHED_SRC_FUNCTIONS
from pytensor.link.numba.dispatch.basic import numba_funcify_and_cache_key
from pytensor.link.numba.linker import NumbaLinker

SETTINGS = {
    # PyTensor would otherwise leave a file in the temp folder for each function it generates.
    "generated_src_dir": str(pytensor.config.base_compiledir / "generated_src"),
    # With fast math, freshly compiled code and its cached copy round differently, and NUTS would
    # grow that into other draws from the same seed.
    "numba__fastmath": False,
}


class _Linker(NumbaLinker):
    """Caches the graph itself. PyTensor caches a wrapper, so the whole graph is compiled twice."""

    def fgraph_convert(self, fgraph: Any, **kwargs: Any) -> Any:  # type: ignore[override]
        return numba_funcify_and_cache_key(fgraph, **kwargs)

    def jit_compile(self, function_and_key: Any) -> Any:
        function, key = function_and_key
        if key:
            CACHED_SRC_FUNCTIONS[function.py_func] = f"{key}_unwrapped"
        return numba.njit(function.py_func, cache=bool(key))


# The asserts only repeat the shape checks that each loop makes, and are a fifth of the graph.
MODE = Mode(_Linker(), NUMBA.provided_optimizer).including("local_remove_all_assert")

_one_at_a_time = Lock()  # PyTensor's compiler is not thread safe


@contextmanager
def compiling() -> Iterator[None]:
    """Collects garbage rarely: at the usual pace that takes a tenth of the time."""
    with _one_at_a_time, pytensor.config.change_flags(**SETTINGS):
        usual = gc.get_threshold()
        gc.set_threshold(100_000)
        try:
            yield
        finally:
            gc.set_threshold(*usual)
