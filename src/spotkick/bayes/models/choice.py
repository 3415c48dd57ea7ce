"""Who steps up, given who else could.

    P(player takes it) = softmax over the candidates of
                         the slot's scale * selection effect + goalkeeper term

In play the candidates are the risk set and the scale is 1. A shootout is a run of such choices
among those yet to kick (Plackett-Luce). Its order is not pure merit, so it has a scale of its
own, and the fifth slot another. The taker then scores as in `conversion`; `linked` joins the two.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd
import pymc as pm
import pytensor.tensor as pt

from spotkick.bayes import linked
from spotkick.bayes.effects import evidence
from spotkick.bayes.interface import Array, Draws, Estimate, Problem
from spotkick.bayes.likelihoods import softmax_choice
from spotkick.bayes.priors import LogNormal, Parameters, Priors

SLOTS = ("in_play", "shootout", "fifth_slot")
SCALES = tuple(f"{slot}_scale" for slot in SLOTS[1:])

PRIORS: dict[str, Priors] = {
    "informed": {**linked.PRIORS["informed"], **dict.fromkeys(SCALES, LogNormal(0.5, 0.5))},
    "vague": {**linked.PRIORS["vague"], **dict.fromkeys(SCALES, LogNormal(1, 1))},
}


class Data(NamedTuple):
    link: linked.Link
    # An option is a player in a slot and role: it has one utility however often it recurs.
    option_player: Array
    option_slot: Array
    option_is_keeper: Array
    choice_start: Array
    candidate: Array
    chosen: Array


def prepare(kicks: pd.DataFrame, candidates: pd.DataFrame) -> Problem:
    """`candidates` has kick_id, slot, player_id, is_keeper and is_taker: one taker a kick."""
    candidates = candidates.sort_values("kick_id", kind="stable")
    choice = pd.factorize(candidates["kick_id"])[0]
    player, players = pd.factorize(candidates["player_id"], sort=True)
    slot = pd.Index(SLOTS).get_indexer(candidates["slot"])
    is_keeper, is_taker = (candidates[x].to_numpy(bool) for x in ("is_keeper", "is_taker"))
    shape = (len(players), len(SLOTS), 2)
    options, candidate = np.unique(
        np.ravel_multi_index((player, slot, is_keeper.astype(int)), shape), return_inverse=True
    )
    option_player, option_slot, option_is_keeper = np.unravel_index(options, shape)

    # A pick says little until the team-mates' effects are known, so there is no rough guess.
    nothing = np.zeros(len(players))
    scoring = linked.prepare(kicks, players, evidence(nothing, nothing))
    seen = {scale: index in slot for index, scale in enumerate(SCALES, start=1)}
    seen["goalkeeper_term"] = bool(is_keeper.any())
    return replace(
        scoring,
        data=Data(
            link=scoring.data,
            option_player=option_player,
            option_slot=option_slot,
            option_is_keeper=option_is_keeper.astype(float),
            choice_start=np.cumsum([0, *np.bincount(choice)]).astype(np.uint32),
            candidate=candidate.astype(np.uint32),
            chosen=candidate[is_taker].astype(np.uint32),
        ),
        absent=[*scoring.absent, *(name for name in seen if not seen[name])],
    )


def define(data: Data, parameters: Parameters) -> None:
    selection_effect = linked.define(data.link, parameters)
    scale = pt.stack([np.float64(1), *(parameters[name] for name in SCALES)])
    utility = (
        scale[data.option_slot] * selection_effect[data.option_player]
        + parameters["goalkeeper_term"] * data.option_is_keeper
    )
    pm.Potential("picks", softmax_choice(utility, data.choice_start, data.candidate, data.chosen))


def estimates(draws: Draws, problem: Problem, rng: np.random.Generator) -> Iterator[Estimate]:
    return linked.selection_effects(draws, problem)
