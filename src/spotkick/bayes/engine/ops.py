"""The kernels as PyTensor operations. Every model that uses one shares its compiled code."""

import inspect
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Any

import pytensor.tensor as pt
from pytensor.gradient import DisconnectedType, disconnected_type
from pytensor.graph import Apply, Op
from pytensor.link.numba.dispatch.basic import register_funcify_and_cache_key

from spotkick.bayes.engine import kernels


class Kernel(Op):
    """Calls a kernel, whose results are floats with these numbers of dimensions."""

    __props__ = ("kernel_name", "result_ndims")

    def __init__(self, kernel_name: str, result_ndims: tuple[int, ...]) -> None:
        self.kernel_name = kernel_name
        self.result_ndims = result_ndims

    @property
    def kernel(self) -> Callable:
        return getattr(kernels, self.kernel_name)

    def make_node(self, *inputs: Any) -> Apply:
        results = [pt.tensor(dtype="float64", shape=(None,) * n) for n in self.result_ndims]
        return Apply(self, [pt.as_tensor(x) for x in inputs], results)

    def perform(self, node: Apply, inputs: Sequence, output_storage: list) -> None:
        for storage, value in zip(output_storage, self.kernel(*inputs), strict=True):
            storage[0] = value


class FusedLikelihood(Kernel):
    """Takes parameter vectors then data, and returns a density then gradients."""

    default_output = 0

    def __init__(self, kernel_name: str, n_parameters: int) -> None:
        super().__init__(kernel_name, (0, *[1] * n_parameters))
        self.n_parameters = n_parameters

    def connection_pattern(self, node: Apply) -> list[list[bool]]:
        n_inputs = len(node.inputs)
        return [[i < self.n_parameters] + [False] * self.n_parameters for i in range(n_inputs)]

    def pullback(self, inputs: Sequence, outputs: Sequence, cotangents: Sequence) -> list:
        gradients = [cotangents[0] * gradient for gradient in outputs[1:]]
        return gradients + [disconnected_type() for _ in inputs[self.n_parameters :]]


class Deviations(Kernel):
    def __init__(self) -> None:
        super().__init__("deviations", (1, 0, 1, 1))

    def connection_pattern(self, node: Apply) -> list[list[bool]]:
        return [[True, True, False, False]] * 3 + [[False] * 4] * 2

    def pullback(self, inputs: Sequence, outputs: Sequence, cotangents: Sequence) -> list:
        given = [
            pt.zeros_like(output) if isinstance(cotangent.type, DisconnectedType) else cotangent
            for output, cotangent in zip(outputs[:2], cotangents, strict=False)
        ]
        gradients: Any = Kernel("deviations_pullback", (1, 1, 0))(*inputs[:4], *outputs[2:], *given)
        return [*gradients, disconnected_type(), disconnected_type()]


@register_funcify_and_cache_key(Kernel)
def _as_numba(op: Kernel, **_: Any) -> tuple[Callable, str]:
    # Keyed on the source, so that PyTensor's disk cache never serves an outdated kernel.
    return op.kernel, sha256((op.kernel_name + inspect.getsource(kernels)).encode()).hexdigest()
