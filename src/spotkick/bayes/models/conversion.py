"""Who scores and who stops.

    goal ~ Bernoulli(logit = intercept + terms + taker effect + keeper effect)
    taker effect ~ Normal(0, taker_sd)        keeper effect ~ Normal(0, keeper_sd)

A kick in play has no term. An unknown keeper counts as an average one.
"""

import numpy as np
import pandas as pd
import pymc as pm
import pytensor.tensor as pt
from scipy.special import expit

from spotkick.bayes.engine.coordinates import Contrasts, Level
from spotkick.bayes.interface import Array, Problem, Rows
from spotkick.bayes.models.parts import crossed
from spotkick.bayes.models.parts.crossed import Kicks, Terms, estimates, statistics
from spotkick.bayes.posterior import Posterior
from spotkick.bayes.priors import (
    VAGUE_INTERCEPT,
    VAGUE_SD,
    VAGUE_TERM,
    Gamma,
    Normal,
    Parameters,
    Priors,
)

__all__ = ["PRIORS", "TERMS", "define", "estimates", "predict", "prepare", "statistics"]

# Each term, and what it multiplies. A term is fitted under the sets of priors that name it.
KICK_TYPE_TERMS: Terms = {
    "shootout_term": lambda kicks: kicks["kick_type"] == "shootout",
    "training_term": lambda kicks: kicks["kick_type"] == "training",
}
TERMS: Terms = {
    **KICK_TYPE_TERMS,
}

PRIORS: dict[str, Priors] = {
    "informed": {
        "intercept": Normal(1.2, 0.4),
        "shootout_term": Normal(-0.4, 0.25),
        "training_term": Normal(0, 0.5),
        "taker_sd": Gamma(0.28, 0.13),
        "keeper_sd": Gamma(0.27, 0.13),
    },
    "vague": {
        "intercept": VAGUE_INTERCEPT,
        **dict.fromkeys(KICK_TYPE_TERMS, VAGUE_TERM),
        "taker_sd": VAGUE_SD,
        "keeper_sd": VAGUE_SD,
    },
}


def prepare(kicks: pd.DataFrame) -> Problem:
    """`kicks` has taker_id, keeper_id, success, and the columns that TERMS read."""
    return crossed.prepare(kicks, TERMS)


def define(
    kicks: Kicks,
    parameters: Parameters,
    event: str = "goal",
    taker_prior: tuple[Array, Array] | None = None,
) -> None:
    """Other models build on this one, with another event or another mean and sd for takers."""
    takers, keepers = kicks.taker_guess, kicks.keeper_guess
    mean, sd = taker_prior or (0, parameters["taker_sd"])
    taker = pm.Normal("taker_effect", mean, sd, dims="taker", transform=Contrasts(takers))
    keeper = pm.Normal(
        "keeper_effect", 0, parameters["keeper_sd"], dims="keeper", transform=Contrasts(keepers)
    )
    # Terms are summed once a context, which is a distinct set of features, and not once a kick.
    terms = pt.zeros_like(kicks.context_share)
    for term, feature in kicks.features.items():
        if term in parameters.priors:
            terms += parameters[term] * feature
    average = takers.mean_of(taker) + keepers.mean_of(keeper) + pt.sum(kicks.context_share * terms)
    intercept = parameters.add("intercept", transform=Level(average))

    keeper_or_none = pt.concatenate([keeper, [0.0]])
    log_odds = (
        (intercept + terms)[kicks.context] + taker[kicks.taker] + keeper_or_none[kicks.keeper]
    )
    pm.Bernoulli(event, logit_p=log_odds, observed=kicks.success, dims="kick")


def predict(kicks: Rows, posterior: Posterior, taker_prior: tuple = ()) -> np.ndarray:
    """`kicks` has taker_id, keeper_id, and the columns that TERMS read."""
    log_odds = posterior.effect("taker_effect", kicks["taker_id"], *taker_prior)
    log_odds += posterior.effect("keeper_effect", kicks["keeper_id"]) + posterior["intercept"]
    for term, feature in TERMS.items():
        if term in posterior.draws:
            log_odds += np.outer(feature(kicks), posterior[term])
    return expit(log_odds)
