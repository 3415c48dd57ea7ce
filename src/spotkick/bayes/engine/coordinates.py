"""PyMC transforms to the coordinates in which NUTS moves most freely.

Each is a change of variables, Jacobian included. A poor guess costs speed and never accuracy.
"""

from typing import NamedTuple

import numpy as np
import pytensor.tensor as pt
from pymc.logprob.transforms import Transform
from pytensor.compile.ops import TypeCastingOp
from pytensor.graph import Apply, Constant

from spotkick.bayes.engine.kernels import PRIOR_INFORMATION
from spotkick.bayes.engine.ops import Deviations
from spotkick.bayes.interface import Array


class Guess(NamedTuple):
    """Each effect's log likelihood is about score * effect - information * effect^2 / 2."""

    score: Array
    information: Array
    total: Array

    def mean_of(self, effects: Array) -> Array:
        """The average effect as the data sees it."""
        return pt.sum(self.information * effects) / self.total


def guess(score: np.ndarray, information: np.ndarray) -> Guess:
    score, information = np.asarray(score, float), np.asarray(information, float)
    return Guess(score, information, information.sum() + PRIOR_INFORMATION)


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
    `scaled` is a parameter that multiplies the effects in some further rows, and those rows' score.
    """

    name = "shrunk"
    ndim_supp = 1
    is_stretched = False

    def __init__(self, guess: Guess, offset: Array = None, scaled: tuple = ()) -> None:
        self.guess = Guess(*map(_follow, guess))
        self.offset = None if offset is None else _follow(offset)
        self.score = self.guess.score + (_follow(scaled[0]) * _follow(scaled[1]) if scaled else 0)

    def backward(self, value: Array, *inputs: Array) -> Array:
        return inputs[-2] + self._deviations(value, *inputs[-2:])[0]

    def log_jac_det(self, value: Array, *inputs: Array) -> Array:
        return self._deviations(value, *inputs[-2:])[1]

    def forward(self, value: Array, *inputs: Array) -> Array:
        mean, sd = inputs[-2:]
        information, total = self.guess.information, self.guess.total
        spread = sd / pt.sqrt(1 + information * sd**2)
        value = (value - mean) / spread
        if self.is_stretched:
            left = pt.sum(information * (spread / sd) ** 2) + PRIOR_INFORMATION
            direction = spread * information
            value -= direction * pt.sum(direction * value) / (total + pt.sqrt(left * total))
        return value - spread * self._pull(mean)

    def _deviations(self, value: Array, mean: Array, sd: Array) -> Array:
        guess = self.guess.information, np.array(self.is_stretched)
        return Deviations()(value, self._pull(mean), sd.squeeze(), *guess)

    def _pull(self, mean: Array) -> Array:
        """The slope of each effect's log likelihood at its prior mean."""
        at = mean if self.offset is None else mean + self.offset
        return self.score - self.guess.information * at


class Contrasts(Shrunk):
    """The same beside an intercept, which takes up whatever all the effects have in common.

    The data says nothing of that direction, so it is stretched back to the prior's width. A lone
    keeper is then non-centred however many kicks he faced. Give the intercept `Level`.
    """

    name = "contrasts"
    is_stretched = True

    def _pull(self, mean: Array) -> Array:
        is_shared = mean.broadcastable == (True,)
        return super()._pull(mean if is_shared else mean - self.guess.mean_of(mean))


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
