"""Normal(0, sd) effects, in the coordinates where NUTS moves most freely.

Centred coordinates suit a player with hundreds of kicks, non-centred ones a player with two,
and every data set has both. So each effect is measured from a rough guess at its posterior given
sd, in units of that guess's spread. With a log likelihood of about score*e - information*e^2/2:

    variance = sd^2 / (1 + information * sd^2)
    effect   = variance * score + sqrt(variance) * raw

This is a change of variables, Jacobian included. A poor guess costs speed and never accuracy.
"""

from typing import NamedTuple

import numpy as np
import pymc as pm
import pytensor.tensor as pt

from spotkick.bayes.interface import Array


class Evidence(NamedTuple):
    """A quadratic guess at each effect's log likelihood."""

    score: Array
    information: Array
    # Roots and logarithms are needed once a distinct value of `information`, not once an effect.
    distinct_information: Array
    distinct_index: Array
    distinct_count: Array


def evidence(score: np.ndarray, information: np.ndarray) -> Evidence:
    score, information = np.asarray(score, float), np.asarray(information, float)
    distinct, index, count = np.unique(information, return_inverse=True, return_counts=True)
    return Evidence(score, information, distinct, index, count.astype(float))


def standard_effects(name: str, sd: Array, guess: Evidence, dims: str, offset: Array = 0) -> Array:
    """Standard Normal z, for effects sd * z.

    `offset` is how far the rest of the predictor lies from where the guess was made.
    """
    raw = pm.Flat(f"{name}_raw", dims=dims)
    distinct_spread = 1 / pt.sqrt(1 + guess.distinct_information * sd**2)
    spread = distinct_spread[guess.distinct_index]
    z = spread * (raw + spread * sd * (guess.score - guess.information * offset))
    log_jacobian = pt.sum(guess.distinct_count * pt.log(distinct_spread))
    pm.Potential(f"{name}_prior", -0.5 * pt.sum(z**2) + log_jacobian)
    return z


def normal_effects(role: str, sd: Array, guess: Evidence, offset: Array = 0) -> Array:
    """Normal(0, sd) effects along the dimension `role`, recorded as `<role>_effect`."""
    z = standard_effects(role, sd, guess, role, offset)
    return pm.Deterministic(f"{role}_effect", sd * z, dims=role)
