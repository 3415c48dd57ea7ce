"""Scoring linked to being picked: the part that `selection` and `choice` share.

Each player has a selection effect and a taker effect, bivariate Normal with correlation rho.
So a player who never took a kick still has an estimate of skill, from how he was passed over.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from spotkick.bayes.interface import Array, Estimate, Problem, Rows, Statistics
from spotkick.bayes.models import conversion
from spotkick.bayes.models.parts import crossed
from spotkick.bayes.posterior import Posterior
from spotkick.bayes.priors import (
    VAGUE_TERM,
    Correlation,
    Exponential,
    Gamma,
    Normal,
    Parameters,
    Priors,
)

TERMS = conversion.KICK_TYPE_TERMS
PRIORS: dict[str, Priors] = {
    "informed": {
        **{name: conversion.PRIORS["informed"][name] for name in (*TERMS, "keeper_sd")},
        "intercept": Normal(0.9, 0.5),
        "taker_sd": Gamma(0.33, 0.15),
        "selection_sd": Gamma(3, 2),
        "rho": Correlation(2),
        "goalkeeper_term": Normal(-4, 3),
    },
    "vague": {
        **dict.fromkeys(("intercept", *TERMS), VAGUE_TERM),
        **dict.fromkeys(("taker_sd", "keeper_sd", "selection_sd"), Exponential(1)),
        "rho": Correlation(2),
        "goalkeeper_term": VAGUE_TERM,
    },
}


class Link(NamedTuple):
    kicks: crossed.Kicks
    player_of_taker: Array


def prepare(kicks: pd.DataFrame, players: pd.Index, is_informed: dict[str, Any]) -> Problem:
    """Every taker in `kicks` must be among `players`."""
    scoring = crossed.prepare(kicks, TERMS)
    return replace(
        scoring,
        data=Link(scoring.data, players.get_indexer(scoring.coords["taker"])),
        coords={**scoring.coords, "player": np.asarray(players, object)},
        absent=[*scoring.absent, *(name for name in is_informed if not is_informed[name])],
        max_depth=7,
    )


def taker_prior(selection_effect: Array, values: Parameters | Posterior) -> tuple[Array, Array]:
    """The mean and sd of a player's taker effect, given his selection effect."""
    rho, sd = values["rho"], values["taker_sd"]
    return rho * sd / values["selection_sd"] * selection_effect, sd * (1 - rho**2) ** 0.5


def define(link: Link, parameters: Parameters, selection_effect: Array) -> None:
    """Only takers have a taker effect sampled. For the rest it is pure prior, drawn when needed."""
    prior = taker_prior(selection_effect[link.player_of_taker], parameters)
    conversion.define(link.kicks, parameters, taker_prior=prior)


def predict(kicks: Rows, posterior: Posterior) -> np.ndarray:
    prior = taker_prior(posterior.effect("selection_effect", kicks["taker_id"]), posterior)
    return conversion.predict(kicks, posterior, prior)


def estimates(posterior: Posterior) -> Iterator[Estimate]:
    players = posterior.problem.coords["player"]
    return crossed.effects("selection", posterior["selection_effect"], players)


def statistics(link: Link, outcomes: Rows, n_taken: np.ndarray) -> Statistics:
    """`n_taken` is the kicks that each player was picked for."""
    picks = {"players_picked": np.sum(n_taken > 0), "most_picks": n_taken.max()}
    return picks | crossed.statistics(link.kicks, {"goal": outcomes["goal"]})
