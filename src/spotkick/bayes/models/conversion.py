"""Who scores and who stops.

    goal ~ Bernoulli(logit = intercept + terms + taker effect + keeper effect)
    taker effect ~ Normal(0, taker_sd)        keeper effect ~ Normal(0, keeper_sd)

The terms are for the kick's type and round, and for the taker's role as of that day. An unknown
keeper counts as an average one.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np
import pandas as pd
import pymc as pm
import pytensor.tensor as pt
from scipy.special import expit

from spotkick.bayes.engine.coordinates import Contrasts, Level
from spotkick.bayes.interface import Array, Estimate, Rows, chunks
from spotkick.bayes.models.parts import crossed, roles
from spotkick.bayes.models.parts.crossed import Kicks, Terms, statistics, watched
from spotkick.bayes.posterior import KEPT_DRAWS, Posterior, kept_log_odds
from spotkick.bayes.priors import (
    VAGUE_INTERCEPT,
    VAGUE_SD,
    VAGUE_TERM,
    Gamma,
    Normal,
    Parameters,
    Priors,
)
from spotkick.bayes.problem import Problem

__all__ = ["PRIORS", "TERMS", "define", "estimates", "predict", "prepare", "statistics", "watched"]

# Each term, and what it multiplies. A term is fitted under the sets of priors that name it.
KICK_TYPE_TERMS: Terms = {
    "shootout_term": lambda kicks: kicks["kick_type"] == "shootout",
    "training_term": lambda kicks: kicks["kick_type"] == "training",
}
KICK_TERMS: Terms = {
    **KICK_TYPE_TERMS,
    "first_round_term": lambda kicks: _round(kicks) == 1,
    "sudden_death_term": lambda kicks: _round(kicks) > 5,
}
TERMS = (*KICK_TERMS, *roles.TERMS)

PRIORS: dict[str, Priors] = {
    "informed": {
        "intercept": Normal(1.2, 0.4),
        "shootout_term": Normal(-0.4, 0.25),
        "training_term": Normal(0, 0.5),
        "first_round_term": Normal(0.15, 0.1),
        "sudden_death_term": Normal(-0.05, 0.05),
        # These three are small, and their sign is surer than any one data set can show.
        "attacking_term": Gamma(0.07, 0.04),
        "standing_term": Gamma(0.08, 0.05),
        "experience_term": Gamma(0.1, 0.06),
        "untried_keeper_term": Normal(-0.4, 0.15),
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


def prepare(kicks: pd.DataFrame, footballers: pd.DataFrame | None = None) -> Problem:
    """`kicks` has taker_id, keeper_id, success, and the columns that the terms read.

    `footballers` has the player_id and present role of everyone to be ranked.
    """
    now = pd.DataFrame() if footballers is None else footballers.set_index("player_id")
    problem = crossed.prepare(kicks, {**KICK_TERMS, **roles.terms(kicks, now)})
    never_took = now.index.difference(problem.coords["taker"]).to_numpy(object)
    return replace(problem, coords={**problem.coords, "never_took": never_took})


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
    """`kicks` has taker_id, keeper_id and kick_type, and may have the round and a role."""
    log_odds = posterior.effect("taker_effect", kicks["taker_id"], *taker_prior)
    log_odds += posterior.effect("keeper_effect", kicks["keeper_id"]) + posterior["intercept"]
    return expit(log_odds + _sum_of(posterior.problem.context, kicks, posterior))


def estimates(posterior: Posterior) -> Iterator[Estimate]:
    """A taker's published effect is his own and that of his role now, together."""
    yield from crossed.ranking("keeper", posterior)
    takers, others = (posterior.problem.coords[dim] for dim in ("taker", "never_took"))
    shape = len(takers) + len(others), min(posterior.n_draws, KEPT_DRAWS)
    ranked = np.empty(shape, np.float32, order="F")
    groups = zip((takers, others), np.split(ranked, [len(takers)]), strict=True)
    for role, (players, kept) in zip(("taker", "extrapolated_taker"), groups, strict=True):
        for part in chunks(len(players)):
            effect = posterior.effect("taker_effect", players[part])
            effect += _sum_of(roles.TERMS, {"taker_id": players[part]}, posterior)
            kept[part] = crossed.scores("taker", kept_log_odds(effect))
            yield from crossed.chances(role, posterior["intercept"], effect, players[part])
    yield from crossed.ranks("footballer", ranked, np.concatenate([takers, others]))
    yield from crossed.ranks("taker", ranked[: len(takers)], takers)

    means = np.zeros((len(roles.UNTRIED), posterior.n_draws))
    means += _sum_of(roles.TERMS, roles.untried(), posterior)
    for position, mean in zip(roles.UNTRIED, means, strict=True):
        yield Estimate(f"untried_{position}_mean", mean, keep_draws=True)


def _sum_of(terms: Iterable[str], rows: Rows, posterior: Posterior) -> Array:
    """What these terms add to each row, in each draw. One that was not fitted adds nothing."""
    fitted = [term for term in terms if term in posterior.draws]
    features = np.array([posterior.problem.context[term](rows) for term in fitted], np.float32)
    return features.T @ np.array([posterior[term] for term in fitted]) if fitted else 0


def _round(kicks: Rows) -> np.ndarray:
    """Zero where there is none."""
    return kicks.get("round", np.zeros(len(kicks["taker_id"])))
