"""The numba kernels as differentiable PyTensor operations, for use in `pm.Potential`."""

import inspect
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Any

import pytensor.tensor as pt
from pytensor.gradient import disconnected_type
from pytensor.graph import Apply, Op
from pytensor.link.numba.dispatch.basic import register_funcify_and_cache_key

from spotkick.bayes import kernels


class FusedLikelihood(Op):
    """A kernel that takes parameter vectors then data, and returns a density then gradients."""

    __props__ = ("kernel_name", "n_parameters")
    default_output = 0

    def __init__(self, kernel_name: str, n_parameters: int) -> None:
        self.kernel_name = kernel_name
        self.n_parameters = n_parameters

    @property
    def kernel(self) -> Callable:
        return getattr(kernels, self.kernel_name)

    def make_node(self, *inputs: Any) -> Apply:
        gradients = [pt.dvector() for _ in range(self.n_parameters)]
        return Apply(self, [pt.as_tensor(x) for x in inputs], [pt.dscalar(), *gradients])

    def perform(self, node: Apply, inputs: Sequence, output_storage: list) -> None:
        for storage, value in zip(output_storage, self.kernel(*inputs), strict=True):
            storage[0] = value

    def connection_pattern(self, node: Apply) -> list[list[bool]]:
        n_inputs = len(node.inputs)
        return [[i < self.n_parameters] + [False] * self.n_parameters for i in range(n_inputs)]

    def pullback(self, inputs: Sequence, outputs: Sequence, cotangents: Sequence) -> list:
        gradients = [cotangents[0] * gradient for gradient in outputs[1:]]
        return gradients + [disconnected_type() for _ in inputs[self.n_parameters :]]


@register_funcify_and_cache_key(FusedLikelihood)
def _as_numba(op: FusedLikelihood, **_: Any) -> tuple[Callable, str]:
    # Keyed on the source, so that PyTensor's disk cache never serves an outdated kernel.
    return op.kernel, sha256((op.kernel_name + inspect.getsource(kernels)).encode()).hexdigest()


crossed_bernoulli = FusedLikelihood("crossed_bernoulli", n_parameters=3)
binomial_logit = FusedLikelihood("binomial_logit", n_parameters=1)
softmax_choice = FusedLikelihood("softmax_choice", n_parameters=1)
