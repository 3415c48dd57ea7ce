"""Scoring corrected for who gets picked.

For each player of the kicking side on the pitch,

    logit P(takes it) = the slot's intercept + goalkeeper term + selection effect

and the taker then scores as in `conversion`; `linked` joins the two. Opportunities arrive
collapsed to binomial counts, which loses nothing.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd
import pymc as pm
from scipy.special import expit, logit

from spotkick.bayes import crossed, linked
from spotkick.bayes.effects import evidence
from spotkick.bayes.interface import Array, Draws, Estimate, Problem
from spotkick.bayes.likelihoods import binomial_logit
from spotkick.bayes.priors import VAGUE_TERM, Normal, Parameters, Priors

PRIORS: dict[str, Priors] = {
    "informed": {
        **linked.PRIORS["informed"],
        "selection_intercept": Normal(-4.5, 1.5),
        "shootout_selection_intercept": Normal(-1, 1.5),
    },
    "vague": {
        **linked.PRIORS["vague"],
        "selection_intercept": VAGUE_TERM,
        "shootout_selection_intercept": VAGUE_TERM,
    },
}


class Data(NamedTuple):
    link: linked.Link
    player: Array
    is_shootout: Array
    is_keeper: Array
    n_opportunities: Array
    n_taken: Array


def prepare(kicks: pd.DataFrame, opportunities: pd.DataFrame) -> Problem:
    """`opportunities` has player_id, is_shootout, is_keeper, n_opportunities and n_taken."""
    player, players = pd.factorize(opportunities["player_id"], sort=True)
    is_shootout, is_keeper, n_opportunities, n_taken = (
        opportunities[column].to_numpy(float) for column in Data._fields[2:]
    )

    # What each player's in-play record alone says of his log-odds of being picked. For one who
    # never was, it says only "low", which no Normal guess expresses better than none.
    chances = np.bincount(player, n_opportunities * (1 - is_shootout))
    taken = np.bincount(player, n_taken * (1 - is_shootout))
    share = (taken + 0.1) / (chances + 0.6)
    information = np.round((taken > 0) * chances * share * (1 - share), 1)
    scoring = linked.prepare(kicks, players, evidence(information * logit(share), information))

    seen = {
        "selection_intercept": not is_shootout.all(),
        "shootout_selection_intercept": is_shootout.any(),
        "goalkeeper_term": is_keeper.any(),
    }
    return replace(
        scoring,
        data=Data(scoring.data, player, is_shootout, is_keeper, n_opportunities, n_taken),
        absent=[*scoring.absent, *(name for name in seen if not seen[name])],
    )


def define(data: Data, parameters: Parameters) -> None:
    selection_effect = linked.define(data.link, parameters, parameters["selection_intercept"])
    log_odds = (
        (1 - data.is_shootout) * parameters["selection_intercept"]
        + data.is_shootout * parameters["shootout_selection_intercept"]
        + data.is_keeper * parameters["goalkeeper_term"]
        + selection_effect[data.player]
    )
    pm.Potential("picks", binomial_logit(log_odds, data.n_opportunities, data.n_taken))


def estimates(draws: Draws, problem: Problem, rng: np.random.Generator) -> Iterator[Estimate]:
    intercept = draws["intercept"]
    everyone = linked.taker_effect_of_all(draws, problem.data.link, rng)
    yield from crossed.ranking("taker", intercept, everyone, problem.coords["player"])
    yield from crossed.effects("keeper", draws["keeper_effect"], problem.coords["keeper"])
    yield from linked.selection_effects(draws, problem)

    average_taker = expit(intercept + draws["taker_effect"].mean(axis=1))
    yield Estimate("average_footballer", expit(intercept))
    yield Estimate("average_taker", average_taker)
    yield Estimate("taker_advantage", average_taker - expit(intercept))
