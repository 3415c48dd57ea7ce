"""Kicks as a contest of taker and keeper: the part that four of the models share.

    logit P(success) = intercept + kick type's term + taker effect + keeper effect

In play is the reference kick type. An unknown keeper counts as an average one.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
import pymc as pm
import pytensor.tensor as pt
from scipy.special import expit, logit

from spotkick.bayes.effects import Evidence, evidence, normal_effects
from spotkick.bayes.interface import Array, Draws, Estimate, Problem, chunks
from spotkick.bayes.likelihoods import crossed_bernoulli
from spotkick.bayes.priors import Parameters
from spotkick.bayes.summaries import published

KICK_TYPES = ("in_play", "shootout", "training")
TERMS = tuple(f"{kick_type}_term" for kick_type in KICK_TYPES[1:])


class Kicks(NamedTuple):
    type_start: Array
    taker: Array
    keeper: Array
    success: Array
    type_share: Array
    # Each type's log-odds, at which the evidence on the players was taken.
    rough_level: Array
    taker_evidence: Evidence
    keeper_evidence: Evidence


def prepare(kicks: pd.DataFrame) -> Problem:
    """`kicks` has taker_id, keeper_id, kick_type and success."""
    kick_type = pd.Index(KICK_TYPES).get_indexer(kicks["kick_type"])
    taker, takers = pd.factorize(kicks["taker_id"], sort=True)
    keeper, keepers = pd.factorize(kicks["keeper_id"], sort=True)
    keeper[keeper < 0] = len(keepers)
    success = kicks["success"].to_numpy(float)
    # By taker within each type, so that the kernel walks its largest arrays in order.
    order = np.lexsort((taker, kick_type))
    kick_type, taker, keeper, success = (x[order] for x in (kick_type, taker, keeper, success))

    n_of_type = np.bincount(kick_type, minlength=len(KICK_TYPES))
    rate = (success.sum() + 1) / (len(kicks) + 2)
    type_rate = (np.bincount(kick_type, success, len(KICK_TYPES)) + rate) / (n_of_type + 1)

    def evidence_on(player: np.ndarray, n_players: int) -> Evidence:
        score = np.bincount(player, success - type_rate[kick_type], n_players)[:n_players]
        n_kicks = np.bincount(player, minlength=n_players)[:n_players]
        return evidence(score, n_kicks * rate * (1 - rate))

    n_informing = dict(zip(TERMS, n_of_type[1:], strict=True)) | {"keeper_sd": len(keepers)}
    return Problem(
        data=Kicks(
            type_start=np.cumsum([0, *n_of_type]).astype(np.uint32),
            taker=taker.astype(np.uint32),
            keeper=keeper.astype(np.uint32),
            success=success,
            type_share=n_of_type / len(kicks),
            rough_level=logit(type_rate),
            taker_evidence=evidence_on(taker, len(takers)),
            keeper_evidence=evidence_on(keeper, len(keepers)),
        ),
        coords={"taker": np.asarray(takers, object), "keeper": np.asarray(keepers, object)},
        n_rows=len(kicks),
        absent=[parameter for parameter, n in n_informing.items() if not n],
        # In the coordinates of `effects`, 31 steps cross the posterior of even 125,000 players.
        max_depth=5,
    )


def define(kicks: Kicks, parameters: Parameters) -> None:
    level, offset = levels(kicks, parameters)
    taker = normal_effects("taker", parameters["taker_sd"], kicks.taker_evidence, offset)
    observe(kicks, parameters, level, taker)


def levels(kicks: Kicks, parameters: Parameters, mean_effect: Array = 0) -> tuple[Array, Array]:
    """Each kick type's log-odds, and how far they lie from where the evidence was taken."""
    intercept = parameters["intercept"]
    # Kicks of another type pin down intercept + term, and may be all the kicks there are.
    terms = [
        parameters.sample_as_sum(term, intercept + mean_effect) if parameters.has(term) else 0.0
        for term in TERMS
    ]
    level = intercept + pt.stack([0.0, *terms])
    return level, pt.sum(kicks.type_share * (level - kicks.rough_level))


def observe(kicks: Kicks, parameters: Parameters, level: Array, taker: Array) -> None:
    """Add the keepers' effects and the kicks' likelihood, given the takers' effects."""
    keeper = normal_effects("keeper", parameters["keeper_sd"], kicks.keeper_evidence)
    pm.Potential(
        "kicks",
        crossed_bernoulli(
            level, taker, keeper, kicks.type_start, kicks.taker, kicks.keeper, kicks.success
        ),
    )


def estimates(draws: Draws, problem: Problem, rng: np.random.Generator) -> Iterator[Estimate]:
    for role in ("taker", "keeper"):
        yield from ranking(role, draws["intercept"], draws[f"{role}_effect"], problem.coords[role])


def effects(role: str, effect: np.ndarray, players: np.ndarray) -> Iterator[Estimate]:
    for part in chunks(len(players)):
        yield Estimate(f"{role}_effect", effect[:, part], players[part], keep_draws=True)


def ranking(
    role: str, intercept: np.ndarray, effect: np.ndarray, players: np.ndarray
) -> Iterator[Estimate]:
    """Each player's effect, probability, added probability and rank. Keepers want low effects."""
    yield from effects(role, effect, players)
    rank = published(effect) * (1 if role == "keeper" else -1)
    places = np.arange(1, len(players) + 1)
    for draw in rank:
        draw[draw.argsort()] = places
    for part in chunks(len(players)):
        prob = expit(intercept[:, None] + effect[:, part])
        yield Estimate(f"{role}_prob", prob, players[part])
        yield Estimate(f"{role}_added_prob", prob - expit(intercept)[:, None], players[part])
        yield Estimate(f"{role}_rank", rank[:, part], players[part])
