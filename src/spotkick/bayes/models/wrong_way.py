"""Who deceives and who reads: `conversion` with no terms, for a dive away from the shot's zone."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from scipy.special import expit

from spotkick.bayes.interface import Estimate, Rows
from spotkick.bayes.models.parts import crossed, expectations
from spotkick.bayes.models.parts.crossed import statistics, watched
from spotkick.bayes.posterior import Posterior
from spotkick.bayes.priors import VAGUE_INTERCEPT, VAGUE_SD, Gamma, Normal, Priors

__all__ = ["PRIORS", "define", "estimates", "predict", "prepare", "statistics", "watched"]

PRIORS: dict[str, Priors] = {
    "informed": {
        "intercept": Normal(0.24, 0.4),
        "taker_sd": Gamma(0.31, 0.14),
        "keeper_sd": Gamma(0.17, 0.1),
    },
    "vague": {"intercept": VAGUE_INTERCEPT, "taker_sd": VAGUE_SD, "keeper_sd": VAGUE_SD},
}

prepare = partial(crossed.prepare, terms={})
define = partial(crossed.define, event="wrong_way")


def predict(kicks: Rows, posterior: Posterior) -> np.ndarray:
    return expit(_log_odds(kicks, posterior))


def _log_odds(kicks: Rows, posterior: Posterior) -> np.ndarray:
    return posterior["intercept"] + crossed.effects_in(kicks, posterior)


def estimates(posterior: Posterior) -> Iterator[Estimate]:
    yield from expectations.of_kicks(predict, posterior, posterior.problem.context)
    yield from expectations.of_seasons(_log_odds, posterior, posterior.problem.context)
    for role in crossed.ROLES:
        yield from crossed.ranking(role, posterior)
