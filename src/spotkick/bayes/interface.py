"""What a model module provides, and the values it exchanges with the fitting machinery."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from spotkick.bayes.priors import Parameters, Priors

# A NumPy array while data is prepared, and its symbolic stand-in while the model is defined.
type Array = Any
# Each parameter's and effect's draws, by name. The first axis is the draw.
type Draws = Mapping[str, np.ndarray]

FEET = ("left", "right")
COLUMNS_AT_ONCE = 1000


@dataclass(frozen=True)
class Problem:
    """One data set, ready to fit."""

    data: Any  # a NamedTuple of arrays, or of further such tuples
    coords: Mapping[str, np.ndarray]
    n_rows: int
    # Parameters that this data says nothing about. They keep their prior and are not reported.
    absent: Collection[str] = ()
    # Whatever `estimates` needs beyond the draws and the coordinates.
    context: Any = None
    # A first try takes at most 2 ** max_depth steps a draw. Early warm-up always hits this limit.
    max_depth: int = 7


@dataclass(frozen=True)
class Estimate:
    """Draws of one derived quantity: a row a draw, a column a label."""

    quantity: str
    draws: np.ndarray
    labels: np.ndarray | None = None
    foot: str | None = None
    keep_draws: bool = False


class Model(Protocol):
    """A module in `spotkick.bayes.models`."""

    PRIORS: Mapping[str, Priors]  # "informed" and "vague"
    prepare: Callable[..., Problem]  # takes the input tables by name

    def define(self, data: Any, parameters: Parameters) -> None:
        """Add effects and likelihood to the open PyMC model.

        It sees only symbolic data, so one compiled model serves every data set. Each
        `pm.Deterministic` is recorded and must converge.
        """

    def estimates(
        self, draws: Draws, problem: Problem, rng: np.random.Generator
    ) -> Iterator[Estimate]:
        """Yield what the model publishes beyond its parameters."""


def chunks(n_columns: int, width: int = COLUMNS_AT_ONCE) -> Iterator[slice]:
    """Slices narrow enough that memory stays flat while their draws are worked on."""
    for start in range(0, n_columns, width):
        yield slice(start, start + width)
