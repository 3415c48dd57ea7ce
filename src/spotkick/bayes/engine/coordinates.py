"""PyMC transforms to the coordinates in which NUTS moves most freely.

Each is a change of variables, Jacobian included. A poor guess costs speed and never accuracy.
"""

from typing import NamedTuple

import numpy as np
import pytensor.tensor as pt
from pymc.logprob.transforms import Transform
from pytensor.compile.ops import TypeCastingOp
from pytensor.graph import Apply, Constant

from spotkick.bayes.interface import Array

# What a weak prior says of an intercept. It keeps `Contrasts` defined where there is no data.
PRIOR_INFORMATION = 0.2


class Guess(NamedTuple):
    """Each effect's log likelihood is about score * effect - information * effect^2 / 2."""

    score: Array
    information: Array
    total: Array
    # Roots and logarithms are needed once a distinct value of `information`, not once an effect.
    distinct_information: Array
    distinct_index: Array
    distinct_count: Array

    def mean_of(self, effects: Array) -> Array:
        """The average effect as the data sees it."""
        return pt.sum(self.information * effects) / self.total


def guess(score: np.ndarray, information: np.ndarray) -> Guess:
    score, information = np.asarray(score, float), np.asarray(information, float)
    distinct, index, count = np.unique(information, return_inverse=True, return_counts=True)
    total = information.sum() + PRIOR_INFORMATION
    return Guess(score, information, total, distinct, index.astype(np.uint32), count.astype(float))


def guess_from_counts(
    player: Array, n_players: int, successes: Array, trials: Array, group: Array = 0
) -> Guess:
    """For effects on log-odds, whose level may differ by group. A player of -1 is nobody."""
    group = np.broadcast_to(group, len(player))
    rate = (successes.sum() + 1) / (trials.sum() + 2)
    in_group = (np.bincount(group, successes) + rate) / (np.bincount(group, trials) + 1)
    score, n_trials = (
        np.bincount(player + 1, x, n_players + 1)[1:]
        for x in (successes - trials * in_group[group], trials)
    )
    return guess(score, n_trials * rate * (1 - rate))


class Follows(TypeCastingOp):
    """Stands for an expression inside a transform, where PyMC allows only constants.

    To PyMC it is the data's present value, or else zero, which is slower but as right. `density`
    puts the expression in its place.
    """

    def __init__(self, expression: Array) -> None:
        self.expression = expression

    # Not by `__props__`, which PyTensor would try to pickle.
    def __eq__(self, other: object) -> bool:
        return self is other

    def __hash__(self) -> int:
        return id(self)

    def make_node(self, *inputs: Array) -> Apply:
        return Apply(self, inputs, [self.expression.type()])

    def do_constant_folding(self, *_: object) -> bool:
        return False


def _follow(expression: Array) -> Array:
    if isinstance(expression, Constant):
        return expression
    value = expression.get_value() if hasattr(expression, "get_value") else np.float64(0)
    return Follows(expression)(pt.constant(value))


class Shrunk(Transform):
    """Normal effects, measured from the guess at their posterior in units of its spread.

    Centred coordinates suit a player with hundreds of kicks, non-centred ones a player with two,
    and every data set has both. `offset` is what the rest of the predictor adds to an effect.
    """

    name = "shrunk"
    ndim_supp = 1

    def __init__(self, guess: Guess, offset: Array = None) -> None:
        self.guess = Guess(*map(_follow, guess))
        self.offset = 0 if offset is None else _follow(offset)

    def backward(self, value: Array, *inputs: Array) -> Array:
        mean, spread, centre = self._posterior(*inputs[-2:])
        return mean + spread * self._stretched(value + centre, spread, inputs[-1], power=1)

    def forward(self, value: Array, *inputs: Array) -> Array:
        mean, spread, centre = self._posterior(*inputs[-2:])
        return self._stretched((value - mean) / spread, spread, inputs[-1], power=-1) - centre

    def log_jac_det(self, value: Array, *inputs: Array) -> Array:
        return pt.sum(self.guess.distinct_count * pt.log(self._distinct_spread(inputs[-1])))

    def _distinct_spread(self, sd: Array) -> Array:
        return sd / pt.sqrt(1 + self.guess.distinct_information * sd**2)

    def _posterior(self, mean: Array, sd: Array) -> tuple[Array, Array, Array]:
        spread = self._distinct_spread(sd)[self.guess.distinct_index]
        return mean, spread, spread * (self.guess.score - self.guess.information * self._at(mean))

    def _at(self, mean: Array) -> Array:
        return mean + self.offset

    def _stretched(self, value: Array, spread: Array, sd: Array, power: int) -> Array:
        return value


class Contrasts(Shrunk):
    """The same beside an intercept, which takes up whatever all the effects have in common.

    The data says nothing of that direction, so it is stretched back to the prior's width. A lone
    keeper is then non-centred however many kicks he faced. Give the intercept `Level`.
    """

    name = "contrasts"

    def log_jac_det(self, value: Array, *inputs: Array) -> Array:
        return super().log_jac_det(value, *inputs) - pt.log(self._narrowing(inputs[-1]))

    def _at(self, mean: Array) -> Array:
        return mean if mean.broadcastable == (True,) else mean - self.guess.mean_of(mean)

    def _stretched(self, value: Array, spread: Array, sd: Array, power: int) -> Array:
        narrowing, direction = self._narrowing(sd), spread * self.guess.information
        scale = (1 / narrowing if power == 1 else -1) / ((1 + narrowing) * self.guess.total)
        return value + direction * (scale * pt.sum(direction * value))

    def _narrowing(self, sd: Array) -> Array:
        information = self.guess.distinct_information
        left = pt.sum(self.guess.distinct_count * information / (1 + information * sd**2))
        return pt.sqrt((left + PRIOR_INFORMATION) / self.guess.total)


class Level(Transform):
    """An intercept, moved as its sum with the rest of the predictor: the data pins that down."""

    name = "level"
    ndim_supp = 0

    def __init__(self, rest: Array) -> None:
        self.rest = _follow(rest)

    def backward(self, value: Array, *inputs: Array) -> Array:
        return value - self.rest

    def forward(self, value: Array, *inputs: Array) -> Array:
        return value + self.rest

    def log_jac_det(self, value: Array, *inputs: Array) -> Array:
        return pt.zeros_like(value)
