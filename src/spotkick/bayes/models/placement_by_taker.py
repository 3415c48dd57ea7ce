"""How takers differ in where they put it.

    a taker's counts ~ Multinomial(softmax(0, non_dominant_logit + his non-dominant effect,
                                              centre_logit + his centre effect + source's offset))

The effects are Normal, with one sd a zone. There is no concentration beside them: it would explain
the same spread.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd
import pymc as pm
import pytensor.tensor as pt

from spotkick.bayes.engine.coordinates import Contrasts, Guess, Level, guess_from_counts
from spotkick.bayes.interface import Array, Estimate, Rows, Statistics, chunks, some
from spotkick.bayes.models.parts import sources, zones
from spotkick.bayes.posterior import Posterior
from spotkick.bayes.priors import VAGUE_SD, Gamma, Parameters, Priors
from spotkick.bayes.problem import Problem

PRIORS: dict[str, Priors] = {
    "informed": {
        **sources.PRIORS["informed"],
        "non_dominant_sd": Gamma(0.3, 0.17),
        "centre_sd": Gamma(0.6, 0.3),
    },
    "vague": {**sources.PRIORS["vague"], "non_dominant_sd": VAGUE_SD, "centre_sd": VAGUE_SD},
}


class Data(NamedTuple):
    counts: zones.Counts
    guesses: dict[str, Guess]


def prepare(counts: pd.DataFrame) -> Problem:
    problem = sources.prepare(counts)
    data, n_takers = problem.data, len(problem.coords["taker"])
    guesses = {
        "non_dominant": guess_from_counts(data.player, n_takers, data.n_non_dominant, data.n_sides),
        "centre": guess_from_counts(data.player, n_takers, data.n_centre, data.n_kicks, data.group),
    }
    return replace(problem, data=Data(data, guesses), is_near_normal=True)


def define(data: Data, parameters: Parameters) -> None:
    def log_odds(zone: str) -> Array:
        guess, sd = data.guesses[zone], parameters[f"{zone}_sd"]
        effect = pm.Normal(f"{zone}_effect", 0, sd, dims="taker", transform=Contrasts(guess))
        level = parameters.add(f"{zone}_logit", transform=Level(guess.mean_of(effect)))
        return level + effect[counts.player]

    counts = data.counts
    non_dominant = log_odds("non_dominant")
    centre = log_odds("centre") + sources.by_source(0, parameters["centre_offset"])[counts.group]
    for name, n_trials, observed, logit in [
        ("centre", counts.n_kicks, counts.n_centre, centre - pt.log1p(pt.exp(non_dominant))),
        ("non_dominant", counts.n_sides, counts.n_non_dominant, non_dominant),
    ]:
        pm.Binomial(name, n=n_trials, logit_p=logit, observed=observed, dims="record")


def predict(kicks: Rows, posterior: Posterior) -> np.ndarray:
    """`kicks` has taker_id, an event, which is a zone, and the source that will judge it."""
    non_dominant, centre = (
        posterior[f"{zone}_logit"] + posterior.effect(f"{zone}_effect", kicks["taker_id"])
        for zone in zones.ZONES[1:]
    )
    centre += sources.centre_offsets(kicks, posterior)
    return zones.of_event(kicks, np.stack(zones.split(non_dominant, centre), axis=1))


def estimates(posterior: Posterior) -> Iterator[Estimate]:
    takers = posterior.problem.coords["taker"]
    for name in ("non_dominant_effect", "centre_effect"):
        for part in chunks(len(takers)):
            yield Estimate(name, posterior[name][part], takers[part])


def watched(posterior: Posterior) -> np.ndarray:
    logits = (posterior[f"{x}_logit"] + some(posterior[f"{x}_effect"]) for x in zones.ZONES[1:])
    return zones.split(*logits)[0]


def statistics(data: Data, outcomes: Rows) -> Statistics:
    return zones.statistics(data.counts, outcomes)
