"""Scoring corrected for who gets picked.

For each player of the kicking side on the pitch,

    takes it ~ Bernoulli(logit = the slot's intercept + goalkeeper term + selection effect)
    selection effect ~ Normal(0, selection_sd)

and the taker then scores by a taker and a keeper effect. A player's selection and taker effects are
bivariate Normal with correlation rho, so one who never took a kick still has an estimate of skill.
Opportunities arrive collapsed to binomial counts, which loses nothing.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd
import pymc as pm
from scipy.special import expit, logit

from spotkick.bayes.engine.coordinates import Guess, Shrunk, guess
from spotkick.bayes.interface import Array, Estimate, Rows, Statistics, chunks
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
from spotkick.bayes.problem import Problem
from spotkick.bayes.terms import KICK_TYPE_TERMS

TERMS = KICK_TYPE_TERMS
SLOTS = ("selection_intercept", "shootout_selection_intercept")
PRIORS: dict[str, Priors] = {
    "informed": {
        **{name: conversion.PRIORS["informed"][name] for name in (*TERMS, "keeper_sd")},
        "intercept": Normal(0.9, 0.5),
        "taker_sd": Gamma(0.33, 0.15),
        "selection_sd": Gamma(3, 2),
        "rho": Correlation(2),
        "goalkeeper_term": Normal(-4, 3),
        "selection_intercept": Normal(-4.5, 1.5),
        "shootout_selection_intercept": Normal(-1, 1.5),
    },
    "vague": {
        **dict.fromkeys(("intercept", *TERMS, "goalkeeper_term", *SLOTS), VAGUE_TERM),
        **dict.fromkeys(("taker_sd", "keeper_sd", "selection_sd"), Exponential(1)),
        "rho": Correlation(2),
    },
}


class Data(NamedTuple):
    kicks: crossed.Kicks
    player_of_taker: Array
    player: Array
    is_shootout: Array
    is_keeper: Array
    n_opportunities: Array
    n_taken: Array
    guess: Guess


def prepare(kicks: pd.DataFrame, opportunities: pd.DataFrame) -> Problem:
    """`opportunities` has player_id, is_shootout, is_keeper, n_opportunities and n_taken."""
    player, players = pd.factorize(opportunities["player_id"], sort=True)
    is_shootout, is_keeper = (opportunities[x].to_numpy(float) for x in Data._fields[3:5])
    n_opportunities, n_taken = (opportunities[x].to_numpy(int) for x in Data._fields[5:7])

    # What each player's in-play record alone says of his log-odds of being picked. For one who
    # never was, it says only "low", which no Normal guess expresses better than none.
    chances, taken = (
        np.bincount(player, n * (1 - is_shootout)) for n in (n_opportunities, n_taken)
    )
    share = (taken + 0.1) / (chances + 0.6)
    information = np.round((taken > 0) * chances * share * (1 - share), 1)
    standing = guess(information * logit(share), information)

    is_informed = {
        "selection_intercept": not is_shootout.all(),
        "shootout_selection_intercept": is_shootout.any(),
        "goalkeeper_term": is_keeper.any(),
    }
    scoring = crossed.prepare(kicks, TERMS)
    picks = player, is_shootout, is_keeper, n_opportunities, n_taken, standing
    return replace(
        scoring,
        data=Data(scoring.data, players.get_indexer(scoring.coords["taker"]), *picks),
        coords={
            **scoring.coords,
            "player": np.asarray(players, object),
            "opportunity": np.arange(len(player)),
        },
        absent=[*scoring.absent, *(name for name in is_informed if not is_informed[name])],
        max_depth=7,
    )


def taker_prior(selection_effect: Array, values: Parameters | Posterior) -> tuple[Array, Array]:
    """The mean and sd of a player's taker effect, given his selection effect."""
    rho, sd = values["rho"], values["taker_sd"]
    return rho * sd / values["selection_sd"] * selection_effect, sd * (1 - rho**2) ** 0.5


def log_odds(
    values: Parameters | Posterior, effect: Array, is_shootout: Array, is_keeper: Array
) -> Array:
    return (
        (1 - is_shootout) * values["selection_intercept"]
        + is_shootout * values["shootout_selection_intercept"]
        + is_keeper * values["goalkeeper_term"]
        + effect
    )


def define(data: Data, parameters: Parameters) -> None:
    shrunk = Shrunk(data.guess, offset=parameters["selection_intercept"])
    effect = pm.Normal(
        "selection_effect", 0, parameters["selection_sd"], dims="player", transform=shrunk
    )
    pm.Binomial(
        "taken",
        n=data.n_opportunities,
        logit_p=log_odds(parameters, effect[data.player], data.is_shootout, data.is_keeper),
        observed=data.n_taken,
        dims="opportunity",
    )
    # Only takers have a taker effect sampled. For the rest it is pure prior, drawn when needed.
    prior = taker_prior(effect[data.player_of_taker], parameters)
    crossed.define(data.kicks, parameters, taker_prior=prior)


def predict(rows: Rows, posterior: Posterior) -> np.ndarray:
    """Of a goal, for kicks. Of taking it, for rows of player_id, slot and is_keeper."""
    if "player_id" not in rows:
        prior = taker_prior(posterior.effect("selection_effect", rows["taker_id"]), posterior)
        level = crossed.level_of(rows, posterior, TERMS)
        return expit(level + crossed.effects_in(rows, posterior, prior))
    effect = posterior.effect("selection_effect", rows["player_id"])
    is_shootout, is_keeper = (rows["slot"] != "in_play")[:, None], rows["is_keeper"][:, None]
    return expit(log_odds(posterior, effect, is_shootout, is_keeper))


def estimates(posterior: Posterior) -> Iterator[Estimate]:
    intercept, coords = posterior["intercept"], posterior.problem.coords
    for part in chunks(len(players := coords["player"])):
        prior = taker_prior(posterior["selection_effect"][part], posterior)
        effect = posterior.effect("taker_effect", players[part], *prior)
        yield from crossed.effects("taker", effect, players[part])
    yield from crossed.effects("keeper", posterior["keeper_effect"], coords["keeper"])
    yield from crossed.effects("selection", posterior["selection_effect"], players)

    average_taker = expit(intercept + posterior["taker_effect"].mean(axis=0))
    yield Estimate("average_footballer", expit(intercept))
    yield Estimate("average_taker", average_taker)
    yield Estimate("taker_advantage", average_taker - expit(intercept))


def watched(posterior: Posterior) -> np.ndarray:
    return crossed.watched(posterior)


def statistics(data: Data, outcomes: Rows) -> Statistics:
    n_taken = np.bincount(data.player, outcomes["taken"])
    picks: Statistics = {"players_picked": int(np.sum(n_taken > 0)), "most_picks": n_taken.max()}
    return picks | crossed.statistics(data.kicks, {"goal": outcomes["goal"]})
