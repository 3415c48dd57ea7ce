"""Scoring linked to being picked: the part that `selection` and `choice` share.

Each player has a selection effect and a taker effect, bivariate Normal with correlation rho.
So a player who never took a kick still has an estimate of skill, from how he was passed over.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
import pymc as pm
import pytensor.tensor as pt

from spotkick.bayes import crossed
from spotkick.bayes.effects import Evidence, standard_effects
from spotkick.bayes.interface import Array, Draws, Estimate, Problem, chunks
from spotkick.bayes.models import conversion
from spotkick.bayes.priors import (
    VAGUE_TERM,
    Correlation,
    Exponential,
    Gamma,
    Normal,
    Parameters,
    Priors,
)

PRIORS: dict[str, Priors] = {
    "informed": {
        **conversion.PRIORS["informed"],
        "intercept": Normal(0.9, 0.5),
        "taker_sd": Gamma(0.33, 0.15),
        "selection_sd": Gamma(3, 2),
        "rho": Correlation(2),
        "goalkeeper_term": Normal(-4, 3),
    },
    "vague": {
        **dict.fromkeys(("intercept", *crossed.TERMS), VAGUE_TERM),
        **dict.fromkeys(("taker_sd", "keeper_sd", "selection_sd"), Exponential(1)),
        "rho": Correlation(2),
        "goalkeeper_term": VAGUE_TERM,
    },
}


class Link(NamedTuple):
    kicks: crossed.Kicks
    player_of_taker: Array
    kick_share: Array
    selection_evidence: Evidence


def prepare(kicks: pd.DataFrame, players: pd.Index, selection_evidence: Evidence) -> Problem:
    """Every taker in `kicks` must be among `players`."""
    scoring = crossed.prepare(kicks)
    player_of_taker = np.array([players.get_loc(taker) for taker in scoring.coords["taker"]])
    kick_share = np.bincount(scoring.data.taker) / len(kicks)
    return Problem(
        data=Link(scoring.data, player_of_taker, kick_share, selection_evidence),
        coords={**scoring.coords, "player": np.asarray(players, object)},
        n_rows=scoring.n_rows,
        absent=scoring.absent,
    )


def define(link: Link, parameters: Parameters, selection_offset: Array = 0) -> Array:
    """Add the scoring equation, and return every player's selection effect."""
    selection_sd, taker_sd, rho = (parameters[x] for x in ("selection_sd", "taker_sd", "rho"))
    standing = standard_effects(
        "selection", selection_sd, link.selection_evidence, "player", selection_offset
    )

    # Only takers have the unexplained part sampled. For the rest it is pure prior, drawn later.
    explained = rho * taker_sd * standing[link.player_of_taker]
    unexplained_sd = taker_sd * pt.sqrt(1 - rho**2)
    # The kicks pin down the chosen takers' level, which is the intercept plus their advantage.
    advantage = pt.sum(link.kick_share * explained)
    parameters.sample_as_sum("intercept", advantage)
    level, offset = crossed.levels(link.kicks, parameters, advantage)
    unexplained = standard_effects(
        "taker", unexplained_sd, link.kicks.taker_evidence, "taker", offset + explained
    )
    taker = pm.Deterministic("taker_effect", explained + unexplained_sd * unexplained, dims="taker")
    crossed.observe(link.kicks, parameters, level, taker)
    return pm.Deterministic("selection_effect", selection_sd * standing, dims="player")


def selection_effects(draws: Draws, problem: Problem) -> Iterator[Estimate]:
    return crossed.effects("selection", draws["selection_effect"], problem.coords["player"])


def taker_effect_of_all(draws: Draws, link: Link, rng: np.random.Generator) -> np.ndarray:
    """Every player's taker effect: sampled if he took a kick, else given his selection effect."""
    selection, rho, taker_sd = draws["selection_effect"], draws["rho"], draws["taker_sd"]
    slope = (rho * taker_sd / draws["selection_sd"])[:, None]
    unexplained_sd = (taker_sd * np.sqrt(1 - rho**2))[:, None]
    effect = np.empty(selection.shape, np.float32)
    for part in chunks(selection.shape[1]):
        noise = rng.standard_normal(effect[:, part].shape, np.float32)
        effect[:, part] = slope * selection[:, part] + unexplained_sd * noise
    effect[:, link.player_of_taker] = draws["taker_effect"]
    return effect
