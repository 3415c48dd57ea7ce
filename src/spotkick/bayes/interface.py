"""What a model module provides, and the PyMC model that follows from it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
import pymc as pm
import pytensor.tensor as pt

from spotkick.bayes.posterior import Posterior
from spotkick.bayes.priors import Parameters, Priors
from spotkick.bayes.problem import Problem, map_arrays
from spotkick.bayes.settings import Form, Settings

# A NumPy array while data is prepared, and its symbolic stand-in while the model is defined.
type Array = Any
# Columns by name.
type Rows = Mapping[str, np.ndarray]
type Statistics = dict[str, float]

FEET = ("left", "right")
LABELS_AT_ONCE = 1000
MOST_WATCHED = 16


@dataclass(frozen=True)
class Estimate:
    """Draws of one derived quantity: a row a label, a column a draw."""

    quantity: str
    draws: np.ndarray
    labels: np.ndarray | None = None
    foot: str | None = None
    keep_draws: bool = False


class Model(Protocol):
    """A module in `spotkick.bayes.models`. Its TERMS, if any, are not of its original form.

    It may have `watched(posterior)`: draws of a few chances that stand for all that it publishes.
    Sampling then stops once those are precise enough.
    """

    __name__: str
    PRIORS: Mapping[str, Priors]  # "informed" and "vague"
    prepare: Callable[..., Problem]  # takes the input tables by name

    def define(self, data: Any, parameters: Parameters) -> None:
        """Add the effects and the observed variables to the open PyMC model.

        It sees only symbolic data, so one compiled model serves every data set.
        """

    def predict(self, rows: Rows, posterior: Posterior) -> np.ndarray:
        """The chance of each row's event in each draw, for known and unseen players alike."""

    def estimates(self, posterior: Posterior) -> Iterator[Estimate]:
        """Yield what the model publishes beyond its parameters."""

    def statistics(self, data: Any, outcomes: Rows) -> Statistics:
        """What its posterior predictive checks compare, given each observed variable's values."""


def priors_of(model: Model, settings: Form | Settings) -> Priors:
    left_out = () if settings.kick_type_term else getattr(model, "TERMS", ())
    return {name: x for name, x in model.PRIORS[settings.priors].items() if name not in left_out}


def pymc_model(
    model: Model, problem: Problem, priors: Priors, hold: Callable = pt.constant
) -> pm.Model:
    """The model on this data. With `hold=pytensor.shared`, other data can take its place."""
    data = map_arrays(lambda path, array: hold(array, name=path), problem.data)
    with pm.Model(coords=dict(problem.coords)) as built:
        model.define(data, Parameters(priors))
    return built


def chunks(n_labels: int, width: int = LABELS_AT_ONCE) -> Iterator[slice]:
    """Slices short enough that memory stays flat while their draws are worked on."""
    for start in range(0, n_labels, width):
        yield slice(start, start + width)


def some(rows: Any) -> Any:
    """A few rows to watch, evenly spaced."""
    return rows[:: len(rows) // MOST_WATCHED + 1]
