"""The chance that a shot on target goes in, by where it crosses the line.

    goal ~ Bernoulli(logit = intercept + right-foot term + that foot's surface(x, z))

Each surface is a plane plus thin-plate bends. Their weights are Normal, and their sd is that foot's
own smoothness.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
import pymc as pm
import pytensor.tensor as pt
from scipy.special import expit

from spotkick.bayes.engine.coordinates import Guess, Shrunk, guess
from spotkick.bayes.interface import FEET, Array, Estimate, Rows, Statistics, chunks, some
from spotkick.bayes.models.parts import thin_plate
from spotkick.bayes.posterior import KEPT_DRAWS, Posterior
from spotkick.bayes.priors import (
    VAGUE_INTERCEPT,
    VAGUE_SD,
    VAGUE_TERM,
    Gamma,
    Normal,
    Parameters,
    Prior,
    Priors,
)
from spotkick.bayes.problem import Problem

# The parts of the goal whose scoring is checked, by distance from the middle and height in metres.
REGIONS = {
    "goals_high": lambda x, z: z > 1.6,
    "goals_low_and_central": lambda x, z: (z <= 0.8) & (x <= 1.2),
    "goals_low_and_wide": lambda x, z: (z <= 0.8) & (x > 2.8),
}


def _each_foot(**priors: Prior) -> Priors:
    return {f"{foot}_{name}": prior for foot in FEET for name, prior in priors.items()}


PRIORS: dict[str, Priors] = {
    "informed": {
        "intercept": Normal(1.6, 0.7),
        "right_foot_term": Normal(0, 0.4),
        **_each_foot(x_slope=Normal(0, 0.15), z_slope=Normal(0.7, 1), bend_sd=Gamma(1, 0.7)),
    },
    "vague": {
        "intercept": VAGUE_INTERCEPT,
        "right_foot_term": VAGUE_TERM,
        **_each_foot(x_slope=VAGUE_TERM, z_slope=VAGUE_TERM, bend_sd=VAGUE_SD),
    },
}


class Design(NamedTuple):
    x: Array
    z: Array
    bends: Array


class Data(NamedTuple):
    designs: dict[str, Design]
    guesses: dict[str, Guess]
    # The left foot's shots, and then the right's
    is_goal: Array
    regions: dict[str, Array]


def prepare(shots: pd.DataFrame, points: pd.DataFrame) -> Problem:
    """`shots` has foot, x_m, z_m and is_goal. `points`, with point_id, is where to evaluate."""
    shots = shots.sort_values("foot", kind="stable")
    rate = (shots["is_goal"].sum() + 1) / (len(shots) + 2)
    surfaces, designs, guesses, absent = {}, {}, {}, []
    for foot in FEET:
        own = shots[shots["foot"] == foot]
        at = own[["x_m", "z_m"]].to_numpy(float)
        surfaces[foot] = thin_plate.surface(at)
        (x, z), bends = surfaces[foot].slopes(at).T, surfaces[foot].bends(at)
        designs[foot] = Design(x, z, bends)
        score = (own["is_goal"].to_numpy(float) - rate) @ bends
        guesses[foot] = guess(score, rate * (1 - rate) * (bends**2).sum(axis=0))
        if own.empty:
            absent += [name for name in PRIORS["vague"] if name.startswith((foot, "right_foot"))]
    x, z = shots[["x_m", "z_m"]].to_numpy(float).T
    regions = {name: holds(abs(x), z) for name, holds in REGIONS.items()}
    return Problem(
        data=Data(designs, guesses, shots["is_goal"].to_numpy(int), regions),
        coords={"shot": np.arange(len(shots)), "bend": np.arange(thin_plate.N_BASIS - 3)},
        n_rows=len(shots),
        absent=absent,
        context=(surfaces, points),
    )


def log_odds(values: Parameters | Posterior, foot: str, at: Design) -> Array:
    level = values["intercept"] + (values["right_foot_term"] if foot == "right" else 0)
    plane = values[f"{foot}_x_slope"] * at.x + values[f"{foot}_z_slope"] * at.z
    return level + plane + at.bends @ values[f"{foot}_bends"]


def define(data: Data, parameters: Parameters) -> None:
    for foot in FEET:
        sd, shrunk = parameters[f"{foot}_bend_sd"], Shrunk(data.guesses[foot])
        parameters[f"{foot}_bends"] = pm.Normal(
            f"{foot}_bends", 0, sd, dims="bend", transform=shrunk
        )
    both_feet = pt.concatenate([log_odds(parameters, foot, data.designs[foot]) for foot in FEET])
    pm.Bernoulli("goal", logit_p=both_feet, observed=data.is_goal, dims="shot")


def predict(shots: Rows, posterior: Posterior) -> np.ndarray:
    """`shots` has foot, x_m and z_m."""
    chances = np.full((len(shots["foot"]), posterior.n_draws), np.nan, np.float32)
    for foot, surface in posterior.problem.context[0].items():
        own = np.asarray(shots["foot"] == foot)
        at = np.column_stack([shots["x_m"], shots["z_m"]])[own]
        x, z = surface.slopes(at).T[..., None]
        chances[own] = expit(log_odds(posterior, foot, Design(x, z, surface.bends(at))))
    return chances


def estimates(posterior: Posterior) -> Iterator[Estimate]:
    posterior = posterior.thinned(KEPT_DRAWS)
    for foot, points in posterior.problem.context[1].groupby("foot"):
        for part in chunks(len(points)):
            some = points.iloc[part]
            yield Estimate("goal_prob", predict(some, posterior), some["point_id"].to_numpy(), foot)


def watched(posterior: Posterior) -> np.ndarray:
    x, z = some(thin_plate.KNOTS).T
    return predict({"foot": np.resize(FEET, len(x)), "x_m": x, "z_m": z}, posterior)


def statistics(data: Data, outcomes: Rows) -> Statistics:
    goals = {name: outcomes["goal"][shots] for name, shots in data.regions.items()}
    return {name: scored.sum() for name, scored in goals.items() if len(scored)}
