"""Who steps up, given who else could.

    taker ~ Categorical(softmax over the candidates of utility)
    utility = merit + goalkeeper term                                       in play
            = shootout_scale * merit + goalkeeper term + the order's terms  in a shootout
    merit = the sum of each feature of his position and recent history, times its term

In play the candidates are the risk set. A shootout is a run of such choices among those yet to
kick (Plackett-Luce). Its order owes little to merit: old hands go first or fifth, and players
return to the slots that they have had. No player has an effect: a newcomer is a row like any other.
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
ORDER: Priors = {
    "shootout_kicks_term": Normal(0.4, 0.4),
    "same_slot_term": Normal(2, 0.6),
    "career_kicks_term": Normal(0.2, 0.2),
}
# The term <slot>_term is added to career_kicks_term in that slot.
SLOTS: Priors = {"first_slot_term": Normal(0.45, 0.25), "fifth_slot_term": Normal(0.7, 0.4)}
UNSCALED: Priors = {"goalkeeper_term": Normal(-4, 1.5), **ORDER, **SLOTS}
# The utility of the empty places in a choice with fewer candidates than others.
NOBODY = -200.0

PRIORS: dict[str, Priors] = {
    "informed": {**MERIT, **UNSCALED, "shootout_scale": LogNormal(0.15, 0.6)},
    "vague": {**dict.fromkeys([*MERIT, *UNSCALED], VAGUE_TERM), "shootout_scale": LogNormal(1, 1)},
}


class Data(NamedTuple):
    # An option is a distinct set of features: it has one utility however often it recurs.
    features: dict[str, Array]
    # A row a choice, with its options. One past the last option is nobody.
    candidates: Array
    chosen: Array


def features_of(candidates: Rows) -> dict[str, np.ndarray]:
    slot, career = candidates["slot"], candidates["career_kicks"]
    in_shootout = slot != "in_play"
    features = {term: candidates[term.removesuffix("_term")] for term in MERIT}
    features |= {term: candidates[term.removesuffix("_term")] * in_shootout for term in ORDER}
    features |= {term: career * (slot == term.removesuffix("_term")) for term in SLOTS}
    features |= {"goalkeeper_term": candidates["is_keeper"], "shootout_scale": in_shootout}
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
    return (1 + (values["shootout_scale"] - 1) * features["shootout_scale"]) * merit + unscaled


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
    in_shootout = features["shootout_scale"]
    return {
        "picks_of_the_latest_taker": of_picks(features["took_latest_term"]).sum(),
        "picks_of_most_kicks": np.sum(of_picks(features["kicks_term"]) >= most_kicks.clip(0.01)),
        "shootout_picks_of_defenders": of_picks(in_shootout * features["defender_term"]).sum(),
    }
