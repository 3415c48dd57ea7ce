"""A level that drifts over the seasons: a random walk that ends at zero in the latest one.

Its yearly steps are independent Normal(0, sd), and so is any rotation of them. They are sampled in
the rotation that the data leaves independent too, where they are as easy as players' effects.
"""

from typing import NamedTuple

import numpy as np
import pymc as pm

from spotkick.bayes.engine.coordinates import Guess, Shrunk, guess, guess_from_counts
from spotkick.bayes.interface import Array


class Walk(NamedTuple):
    seasons: Array  # their years, in order; the last is today
    # What each step adds to each season's level, and to that of the average kick
    loadings: Array
    mean_loading: Array
    guess: Guess


def prepare(years: np.ndarray, success: np.ndarray, today: float) -> Walk:
    seasons, season = np.unique(np.append(years, today), return_inverse=True)
    since = np.triu(np.ones((len(seasons), len(seasons) - 1))) * np.diff(seasons) ** 0.5
    level = guess_from_counts(season[:-1], len(seasons), success, np.ones(len(success)))
    # The intercept takes up what all the seasons share.
    mean = level.information @ since / level.total
    information, rotation = np.linalg.eigh((since - mean).T * level.information @ (since - mean))
    # A stored fit's draws must mean the same on a machine that picks other signs.
    rotation *= np.sign((rotation**3).sum(axis=0) + 1e-9)
    score = level.score @ (since - mean) @ rotation
    return Walk(seasons, since @ rotation, mean @ rotation, guess(score, information.clip(0)))


def season_of(walk: Walk, years: np.ndarray) -> np.ndarray:
    """A year that had no kicks counts as the next that had. An unknown or later one is today."""
    return walk.seasons.searchsorted(years).clip(max=len(walk.seasons) - 1)


def define(name: str, walk: Walk, sd: Array) -> tuple[Array, Array]:
    """Each season's level beside today's, and that of the average kick."""
    steps = pm.Normal(f"{name}_steps", 0, sd, dims=f"{name}_step", transform=Shrunk(walk.guess))
    return walk.loadings @ steps, (walk.mean_loading * steps).sum()
