"""A compiled density, which is called by its address and takes its data by another."""

from collections.abc import Callable, Iterable
from typing import Any, Self

import numba
import numpy as np
from numba import types
from numba.core import serialize
from numba.core.compiler import CompileResult
from numba.core.registry import cpu_target
from numba.extending import intrinsic

VECTOR = types.double[::1]
# From a point and the address of the data, to the density, its gradient and what is recorded.
SIGNATURE = types.Tuple([types.Array(types.double, 0, "C"), VECTOR, VECTOR])(
    VECTOR, types.Array(types.int64, 0, "C")
)


class MachineCode:
    """It can be `pickled`, for a machine with the same `processor`."""

    def __init__(self, compiled: Any) -> None:
        self.compiled = compiled

    def __getstate__(self) -> tuple:
        return self.compiled._reduce()

    def __setstate__(self, state: tuple) -> None:
        cpu_target.target_context.refresh()
        self.compiled = CompileResult._rebuild(cpu_target.target_context, *state)


class DensityCode(MachineCode):
    """Of the one SIGNATURE."""

    @property
    def address(self) -> int:
        return self.compiled.library.get_pointer_to_function(self.compiled.fndesc.mangled_name)

    def __call__(self, point: np.ndarray, data: Iterable[np.ndarray]) -> tuple[np.ndarray, ...]:
        described = describe(data)
        point, address = np.ascontiguousarray(point, float), described.ctypes.data
        return self.compiled.entry_point(point, np.array(address, np.int64))


class CFunction(MachineCode):
    @classmethod
    def of(cls, function: Callable, signature: Any) -> Self:
        return cls(numba.njit([signature])(function).get_compile_result(signature))

    @property
    def address(self) -> int:
        name = self.compiled.fndesc.llvm_cfunc_wrapper_name
        return self.compiled.library.get_pointer_to_function(name)


def pickled(value: object) -> bytes:
    return serialize.dumps(value)


def processor() -> tuple[str, ...]:
    return cpu_target.target_context.codegen().magic_tuple()


def describe(arrays: Iterable[np.ndarray]) -> np.ndarray:
    """A tuple of arrays as numba lays it out in memory. They have no owner, hence the zeros."""
    structs = [(0, 0, x.size, x.itemsize, x.ctypes.data, *x.shape, *x.strides) for x in arrays]
    return np.array([field for struct in structs for field in struct], np.intp)


def reader(kind: types.Type) -> Callable:
    """A function from an address to the arrays that `describe` wrote there."""

    def load(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        return builder.load(builder.inttoptr(*arguments, context.get_value_type(kind).as_pointer()))

    return intrinsic(lambda _, address: (kind(types.intp), load))


def _call_at(_: Any, address: Any, point: Any, data: Any) -> Any:
    """Calls the machine code at an address, from other compiled code."""

    def call(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        convention, kinds = context.call_conv, (SIGNATURE.return_type, SIGNATURE.args)
        function = builder.inttoptr(arguments[0], convention.get_function_type(*kinds).as_pointer())
        status, result = convention.call_function(builder, function, *kinds, arguments[1:])
        with builder.if_then(status.is_error, likely=False):
            convention.return_status_propagate(builder, status)
        return result

    return SIGNATURE.return_type(types.intp, *SIGNATURE.args), call


call_at: Any = intrinsic(_call_at)
