"""Who steps up, given who else could.

    taker ~ Categorical(softmax over the candidates of
                        the slot's scale * merit + goalkeeper term + shootout record's term)
    merit = the sum of each feature of his position and recent history, times its term

In play the candidates are the risk set and the scale is 1. A shootout is a run of such choices
among those yet to kick (Plackett-Luce). Its order is not pure merit, so it has a scale of its
own, and the fifth slot another. No player has an effect: a newcomer is a row like any other.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
import pymc as pm
import pytensor.tensor as pt
from scipy.special import softmax

from spotkick.bayes.interface import Array, Estimate, Rows, Statistics, some
from spotkick.bayes.posterior import Posterior
from spotkick.bayes.priors import VAGUE_TERM, LogNormal, Normal, Parameters, Priors
from spotkick.bayes.problem import Problem, distinct_rows

# The term <name>_term multiplies the input's column <name>.
MERIT: Priors = {
    "forward_term": Normal(0.5, 0.5),
    "defender_term": Normal(-1.5, 0.7),
    "central_attacker_term": Normal(0.5, 0.5),
    "holding_term": Normal(-0.5, 0.5),
    "ever_took_term": Normal(0.7, 0.5),
    "kicks_term": Normal(0.7, 0.5),
    "team_kicks_term": Normal(0.7, 0.5),
    "took_latest_term": Normal(1, 0.5),
    "missed_latest_term": Normal(-1, 0.7),
    "passed_over_term": Normal(-0.5, 0.5),
}
SCALES = {"shootout_scale": "shootout", "fifth_slot_scale": "fifth_slot"}
UNSCALED: Priors = {"goalkeeper_term": Normal(-4, 1.5), "shootout_kicks_term": Normal(0.7, 0.5)}
# The utility of the empty places in a choice with fewer candidates than others.
NOBODY = -200.0

PRIORS: dict[str, Priors] = {
    "informed": {**MERIT, **UNSCALED, **dict.fromkeys(SCALES, LogNormal(0.5, 0.5))},
    "vague": {
        **dict.fromkeys([*MERIT, *UNSCALED], VAGUE_TERM),
        **dict.fromkeys(SCALES, LogNormal(1, 1)),
    },
}


class Data(NamedTuple):
    # An option is a distinct set of features: it has one utility however often it recurs.
    features: dict[str, Array]
    # A row a choice, with its options. One past the last option is nobody.
    candidates: Array
    chosen: Array


def features_of(candidates: Rows) -> dict[str, np.ndarray]:
    slot = candidates["slot"]
    features = {term: candidates[term.removesuffix("_term")] for term in MERIT}
    features |= {scale: slot == name for scale, name in SCALES.items()}
    features["goalkeeper_term"] = candidates["is_keeper"]
    features["shootout_kicks_term"] = candidates["shootout_kicks"] * (slot != "in_play")
    return {name: np.asarray(feature, float) for name, feature in features.items()}


def prepare(candidates: pd.DataFrame) -> Problem:
    """`candidates` has choice, is_taker and what `features_of` reads."""
    candidates = candidates.sort_values("choice", kind="stable")
    choice, place = pd.factorize(candidates["choice"])[0], candidates.groupby("choice").cumcount()
    features = features_of(candidates)
    options, option = distinct_rows(np.column_stack(list(features.values())))
    grid = np.full((choice.max() + 1, place.max() + 1), len(options), np.uint32)
    grid[choice, place] = option
    chosen = place[candidates["is_taker"]].to_numpy()
    return Problem(
        data=Data(dict(zip(features, options.T, strict=True)), grid, chosen),
        coords={"choice": np.arange(len(grid))},
        n_rows=len(grid),
        absent=[name for name, feature in features.items() if not feature.any()],
    )


def utility(values: Parameters | Posterior, features: Rows) -> Array:
    merit, unscaled = (sum(values[x] * features[x] for x in terms) for terms in (MERIT, UNSCALED))
    return (1 + sum((values[x] - 1) * features[x] for x in SCALES)) * merit + unscaled


def define(data: Data, parameters: Parameters) -> None:
    options = pt.concatenate([utility(parameters, data.features), [NOBODY]])
    pm.Categorical("chosen", logit_p=options[data.candidates], observed=data.chosen, dims="choice")


def predict(candidates: Rows, posterior: Posterior) -> np.ndarray:
    """The chance that each takes it, among the rows of his `choice`."""
    features = {name: feature[:, None] for name, feature in features_of(candidates).items()}
    weight = np.exp(utility(posterior, features))
    choice, choices = pd.factorize(candidates["choice"])
    totals = np.zeros((len(choices), posterior.n_draws))
    np.add.at(totals, choice, weight)
    return weight / totals[choice]


def estimates(posterior: Posterior) -> Iterator[Estimate]:
    return iter(())


def watched(posterior: Posterior) -> np.ndarray:
    """The favourite's chance, in a few of the choices that were fitted."""
    data = posterior.problem.data
    candidates = some(data.candidates)
    features = {name: np.append(x, 0)[candidates, None] for name, x in data.features.items()}
    is_nobody = candidates[..., None] == len(data.features["kicks_term"])
    chances = softmax(np.where(is_nobody, NOBODY, utility(posterior, features)), axis=1)
    return chances[np.arange(len(chances)), chances.mean(axis=2).argmax(axis=1)]


def statistics(data: Data, outcomes: Rows) -> Statistics:
    def of_picks(feature: np.ndarray) -> np.ndarray:
        return feature[data.candidates[np.arange(len(data.candidates)), outcomes["chosen"]]]

    features = data.features
    most_kicks = np.append(features["kicks_term"], 0)[data.candidates].max(axis=1)
    in_shootout = features["shootout_scale"] + features["fifth_slot_scale"]
    return {
        "picks_of_the_latest_taker": of_picks(features["took_latest_term"]).sum(),
        "picks_of_most_kicks": np.sum(of_picks(features["kicks_term"]) >= most_kicks.clip(0.01)),
        "shootout_picks_of_defenders": of_picks(in_shootout * features["defender_term"]).sum(),
    }
