"""The chance that a shot on target goes in, by where it crosses the line.

    logit P(goal) = intercept + right-foot term + that foot's surface(x, z)

Each surface is a plane plus thin-plate bends, whose sd is that foot's own smoothness.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
import pymc as pm
import pytensor.tensor as pt
from scipy.special import expit

from spotkick.bayes import thin_plate
from spotkick.bayes.effects import Evidence, evidence, standard_effects
from spotkick.bayes.interface import FEET, Array, Draws, Estimate, Problem, chunks
from spotkick.bayes.likelihoods import binomial_logit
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
from spotkick.bayes.summaries import published

SLOPES = ("x_slope", "z_slope")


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


class Shots(NamedTuple):
    x: Array
    z: Array
    bends: Array
    is_goal: Array
    evidence: Evidence


class Data(NamedTuple):
    left: Shots
    right: Shots


def prepare(shots: pd.DataFrame, points: pd.DataFrame) -> Problem:
    """`shots` has foot, x_m, z_m and is_goal. `points`, with point_id, is where to evaluate."""
    rate = (shots["is_goal"].sum() + 1) / (len(shots) + 2)
    surfaces, data, absent = {}, {}, []
    for foot in FEET:
        own = shots[shots["foot"] == foot]
        at, is_goal = _coordinates(own), own["is_goal"].to_numpy(float)
        surfaces[foot] = thin_plate.surface(at)
        (x, z), bends = surfaces[foot].slopes(at).T, surfaces[foot].bends(at)
        guess = evidence((is_goal - rate) @ bends, rate * (1 - rate) * (bends**2).sum(axis=0))
        data[foot] = Shots(x, z, bends, is_goal, guess)
        if own.empty:
            absent += ["right_foot_term", *(f"{foot}_{name}" for name in (*SLOPES, "bend_sd"))]
    return Problem(
        data=Data(**data),
        coords={"bend": np.arange(thin_plate.N_BASIS - 3)},
        n_rows=len(shots),
        absent=absent,
        context=(surfaces, points),
    )


def define(data: Data, parameters: Parameters) -> None:
    for foot, shots in zip(FEET, data, strict=True):
        sd = parameters[f"{foot}_bend_sd"]
        bends = sd * standard_effects(f"{foot}_bends", sd, shots.evidence, "bend")
        pm.Deterministic(f"{foot}_bends", bends, dims="bend")
        plane = parameters[f"{foot}_x_slope"] * shots.x + parameters[f"{foot}_z_slope"] * shots.z
        log_odds = _level(parameters, foot) + plane + shots.bends @ bends
        pm.Potential(
            f"{foot}_shots", binomial_logit(log_odds, pt.ones_like(shots.is_goal), shots.is_goal)
        )


def estimates(draws: Draws, problem: Problem, rng: np.random.Generator) -> Iterator[Estimate]:
    surfaces, all_points = problem.context
    for foot, points in all_points.groupby("foot"):
        level = published(_level(draws, foot))[:, None]
        weights = published(np.column_stack([draws[f"{foot}_{x}"] for x in (*SLOPES, "bends")]))
        for part in chunks(len(points)):
            some = points.iloc[part]
            prob = expit(level + weights @ _design(surfaces[foot], some).T.astype(np.float32))
            yield Estimate("goal_prob", prob, some["point_id"].to_numpy(), foot)


def _level(parameters: Parameters | Draws, foot: str) -> Array:
    return parameters["intercept"] + (parameters["right_foot_term"] if foot == "right" else 0)


def _coordinates(points: pd.DataFrame) -> np.ndarray:
    return points[["x_m", "z_m"]].to_numpy(float)


def _design(surface: thin_plate.Surface, points: pd.DataFrame) -> np.ndarray:
    coordinates = _coordinates(points)
    return np.column_stack([surface.slopes(coordinates), surface.bends(coordinates)])
