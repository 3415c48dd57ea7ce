"""PyTensor graphs as machine code, by numba."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import Lock
from typing import Any

import numba
import pytensor
import pytensor.tensor as pt
from llvmlite.binding import Linkage
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from pytensor.compile.mode import NUMBA, Mode
from pytensor.graph import Apply, Op, graph_replace
from pytensor.link.numba.dispatch import basic as dispatch
from pytensor.link.numba.linker import NumbaLinker

from spotkick.bayes.engine.native.machine_code import SIGNATURE, DensityCode, reader
from spotkick.bayes.interface import Array

SETTINGS = {
    # PyTensor would otherwise leave a file in the temp folder for each function it generates.
    "generated_src_dir": str(pytensor.config.base_compiledir / "generated_src"),
    # Whatever the user's setting, since other rounding gives other draws from the same seed.
    "numba__fastmath": True,
}


def compile_graph(point: Array, data: Sequence[Array], results: Sequence[Array]) -> DensityCode:
    """`results` are a density, its gradient and a vector to record, at a point."""
    address = pt.lscalar("address")
    arrays: Any = _ArraysAt(tuple(x.type for x in data))(address, return_list=True)
    results = graph_replace(list(results), dict(zip(data, arrays, strict=True)), strict=False)
    with _compiling():
        function: Any = pytensor.function(
            [point, address], results, mode=MODE, on_unused_input="ignore"
        )
        return DensityCode(function.vm.jit_fn.get_compile_result(SIGNATURE))


class _ArraysAt(Op):
    """All the data through one argument, so that every model has the same signature."""

    __props__ = ("types",)

    def __init__(self, types: tuple) -> None:
        self.types = types
        # Or PyTensor would take them for its own, and write over them.
        self.view_map = {place: [0] for place in range(len(types))}

    def make_node(self, *inputs: Array) -> Apply:
        return Apply(self, inputs, [kind() for kind in self.types])

    def perform(self, *_: Any) -> None:
        raise NotImplementedError("Only compiled code can read an address.")


@dispatch.register_funcify_and_cache_key(_ArraysAt)
def _arrays_as_numba(op: _ArraysAt, **_: Any) -> tuple[Callable, None]:
    kinds = [dispatch.get_numba_type(kind, layout="C") for kind in op.types]
    read = reader(numba.types.Tuple(kinds) if len(kinds) > 1 else kinds[0])
    return dispatch.numba_njit(lambda address: read(address[()])), None


class _Linker(NumbaLinker):
    """PyTensor's own wraps the graph in another function, and so compiles it twice."""

    def fgraph_convert(self, fgraph: Any, **kwargs: Any) -> Any:  # type: ignore[override]
        return dispatch.numba_funcify(fgraph, **kwargs)

    def jit_compile(self, function: Any) -> Any:
        return numba.njit([SIGNATURE], pipeline_class=_Pipeline)(function.py_func)


class _SelfContained(JITCodeLibrary):
    """Calls only its own copies of the operations.

    Otherwise a process that has just compiled it would call the originals, which round their sums
    differently, and the same seed would give other draws than it does once the code is cached.
    The copies must have no symbol: LLVM changes their arguments, and would let later code call one
    in place of its original.
    """

    def _optimize_final_module(self) -> None:
        for function in self._final_module.functions:
            if function.linkage == Linkage.linkonce_odr:
                function.linkage = Linkage.private
        super()._optimize_final_module()


class _Pipeline(Compiler):
    def __init__(self, typing: Any, target: Any, _: None, *others: Any) -> None:
        library = _SelfContained(target.codegen(), "density")
        library.enable_object_caching()
        super().__init__(typing, target, library, *others)


# The asserts only repeat the shape checks that each loop makes, and are a fifth of the graph.
MODE = Mode(_Linker(), NUMBA.provided_optimizer).including("local_remove_all_assert")

_one_at_a_time = Lock()  # PyTensor's compiler is not thread safe
_operations: dict[tuple, Callable] = {}


def _shared(op: Op, node: Apply, **options: Any) -> tuple[Callable, str | None]:
    """One function for all operations of a form. PyTensor's disk cache compiles each twice."""
    function, key = dispatch.numba_funcify_and_cache_key(op, node=node, **options)
    # PyTensor's key leaves the types to numba, though a function may have them built in.
    form = key, *(variable.type for variable in (*node.inputs, *node.outputs))
    return _operations.setdefault(form, function) if key else function, key


@contextmanager
def _compiling() -> Iterator[None]:
    """Collects garbage rarely: at the usual pace that takes a tenth of the time."""
    with _one_at_a_time, pytensor.config.change_flags(**SETTINGS):
        usual = gc.get_threshold(), dispatch.numba_funcify_ensure_cache
        gc.set_threshold(100_000)
        dispatch.numba_funcify_ensure_cache = _shared  # type: ignore[assignment]
        try:
            yield
        finally:
            gc.set_threshold(*usual[0])
            dispatch.numba_funcify_ensure_cache = usual[1]
