"""Who steps up, given who else could.

    taker ~ Categorical(softmax over the candidates of
                        the slot's scale * selection effect + goalkeeper term)
    selection effect ~ Normal(0, selection_sd)

In play the candidates are the risk set and the scale is 1. A shootout is a run of such choices
among those yet to kick (Plackett-Luce). Its order is not pure merit, so it has a scale of its
own, and the fifth slot another. The taker then scores as in `conversion`; `linked` joins the two.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd
import pymc as pm
import pytensor.tensor as pt

from spotkick.bayes.engine.coordinates import NonCentred
from spotkick.bayes.interface import Array, Problem, Rows, Statistics
from spotkick.bayes.models.parts import linked
from spotkick.bayes.models.parts.linked import TERMS, estimates
from spotkick.bayes.posterior import Posterior
from spotkick.bayes.priors import LogNormal, Parameters, Priors

__all__ = ["PRIORS", "TERMS", "define", "estimates", "predict", "prepare", "statistics"]

SCALES = {"shootout_scale": "shootout", "fifth_slot_scale": "fifth_slot"}
# The utility of the empty places in a choice with fewer candidates than others.
NOBODY = -200.0

PRIORS: dict[str, Priors] = {
    "informed": {**linked.PRIORS["informed"], **dict.fromkeys(SCALES, LogNormal(0.5, 0.5))},
    "vague": {**linked.PRIORS["vague"], **dict.fromkeys(SCALES, LogNormal(1, 1))},
}


class Data(NamedTuple):
    link: linked.Link
    # An option is a player in a slot and role: it has one utility however often it recurs.
    player: Array
    features: dict[str, Array]
    # A row a choice, with its options. One past the last is nobody.
    candidates: Array
    chosen: Array


def features_of(candidates: Rows) -> dict[str, np.ndarray]:
    slots = {scale: candidates["slot"] == slot for scale, slot in SCALES.items()}
    features = {**slots, "goalkeeper_term": candidates["is_keeper"]}
    return {name: np.asarray(feature, float) for name, feature in features.items()}


def prepare(kicks: pd.DataFrame, candidates: pd.DataFrame) -> Problem:
    """`candidates` has choice, slot, player_id, is_keeper and is_taker: one taker a choice."""
    candidates = candidates.sort_values("choice", kind="stable")
    choice, place = pd.factorize(candidates["choice"])[0], candidates.groupby("choice").cumcount()
    by_option = candidates.groupby(["player_id", "slot", "is_keeper"], as_index=False)
    options = by_option.size()
    grid = np.full((choice.max() + 1, place.max() + 1), len(options), np.uint32)
    grid[choice, place] = by_option.ngroup()

    player, players = pd.factorize(options["player_id"])
    features = features_of(options)
    scoring = linked.prepare(kicks, players, {name: x.any() for name, x in features.items()})
    return replace(
        scoring,
        data=Data(scoring.data, player, features, grid, place[candidates["is_taker"]].to_numpy()),
        coords={**scoring.coords, "choice": np.arange(len(grid))},
    )


def utility(values: Parameters | Posterior, effect: Array, features: Rows) -> Array:
    scale = 1 + sum((values[name] - 1) * features[name] for name in SCALES)
    return scale * effect + values["goalkeeper_term"] * features["goalkeeper_term"]


def define(data: Data, parameters: Parameters) -> None:
    effect = pm.Normal(
        "selection_effect", 0, parameters["selection_sd"], dims="player", transform=NonCentred()
    )
    options = pt.concatenate([utility(parameters, effect[data.player], data.features), [NOBODY]])
    pm.Categorical("chosen", logit_p=options[data.candidates], observed=data.chosen, dims="choice")
    linked.define(data.link, parameters, effect)


def predict(rows: Rows, posterior: Posterior) -> np.ndarray:
    """Of a goal, for kicks. Of taking it, for rows of choice, slot, player_id and is_keeper."""
    if "player_id" not in rows:
        return linked.predict(rows, posterior)
    effect = posterior.effect("selection_effect", rows["player_id"])
    features = {name: feature[:, None] for name, feature in features_of(rows).items()}
    weight = np.exp(utility(posterior, effect, features))
    choice, choices = pd.factorize(rows["choice"])
    totals = np.zeros((len(choices), posterior.n_draws))
    np.add.at(totals, choice, weight)
    return weight / totals[choice]


def statistics(data: Data, outcomes: Rows) -> Statistics:
    option = data.candidates[np.arange(len(data.candidates)), outcomes["chosen"]]
    return linked.statistics(data.link, outcomes, np.bincount(data.player[option]))
