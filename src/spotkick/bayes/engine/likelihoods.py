"""A plain PyMC observed variable's log likelihood, by a kernel where there is one for its form."""

import pymc as pm
import pytensor.tensor as pt
from pymc.distributions.mixture import MixtureRV
from pytensor.graph import Op
from pytensor.scalar import Cast
from pytensor.tensor.special import Softmax
from pytensor.tensor.subtensor import AdvancedSubtensor

from spotkick.bayes.engine.ops import FusedLikelihood
from spotkick.bayes.interface import Array


def log_likelihood(variable: Array, observed: Array) -> Array:
    """Summed over the observations, and up to a constant. Any other form is left to PyMC."""
    while observed.owner and isinstance(getattr(observed.owner.op, "scalar_op", None), Cast):
        [observed] = observed.owner.inputs  # or the data would be copied for every gradient
    distribution = variable.owner.op
    match distribution.name, *distribution.dist_params(variable.owner):
        case "bernoulli", p if _is_from(p, pt.sigmoid) and _are_alike(p, observed):
            log_odds = p.owner.inputs[0]
            lookups = [_lookup(addend) for addend in _addends(log_odds)]
            if len(lookups) == 3 and all(lookups):
                vectors, indices = zip(*lookups, strict=True)
                return FusedLikelihood("crossed_bernoulli", 3)(*vectors, *indices, observed)
            return FusedLikelihood("binomial_logit", 1)(log_odds, pt.ones_like(observed), observed)
        case "binomial", n, p if _is_from(p, pt.sigmoid) and _are_alike(n, p, observed):
            return FusedLikelihood("binomial_logit", 1)(p.owner.inputs[0], n, observed)
        case "beta_binomial", n, alpha, beta if _are_alike(n, alpha, beta, observed):
            return FusedLikelihood("beta_binomial", 2)(alpha, beta, n, observed)
        case _, weights, *kinds if isinstance(distribution, MixtureRV) and weights.ndim == 1:
            match [_beta_binomial(kind) for kind in kinds]:
                case [n, *first], [same_n, *second] if n is same_n and _are_alike(n, observed):
                    kernel = FusedLikelihood("beta_binomial_mixture", 5)
                    return kernel(weights, *first, *second, n, observed)
        case "categorical", p if p.ndim == 2 and _is_softmax(p) and _lookup(p.owner.inputs[0]):
            return FusedLikelihood("softmax_choice", 1)(*_lookup(p.owner.inputs[0]), observed)
    return pm.logp(variable, observed).sum()


def _beta_binomial(variable: Array) -> list[Array]:
    """Its trials and shapes, if it is one."""
    node = variable.owner
    arguments = list(node.op.dist_params(node))
    return arguments if node.op.name == "beta_binomial" and _are_alike(*arguments) else []


def _is_from(expression: Array, op: Op) -> bool:
    return expression.owner is not None and expression.owner.op == op


def _is_softmax(p: Array) -> bool:
    return p.owner is not None and isinstance(p.owner.op, Softmax) and p.owner.op.axis == (1,)


def _are_alike(*expressions: Array) -> bool:
    """Kernels take whole vectors, and do not broadcast."""
    return all(x.broadcastable == (False,) for x in expressions)


def _addends(expression: Array) -> list[Array]:
    if not _is_from(expression, pt.add):
        return [expression]
    return [addend for part in expression.owner.inputs for addend in _addends(part)]


def _lookup(expression: Array) -> list[Array]:
    """The vector and the index, if this is `vector[index]`."""
    node = expression.owner
    is_lookup = node and isinstance(node.op, AdvancedSubtensor) and node.inputs[0].ndim == 1
    return node.inputs if is_lookup else []
