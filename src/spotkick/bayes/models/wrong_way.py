"""Who deceives and who reads: the crossed model, where success is a dive to another zone."""

import pandas as pd

from spotkick.bayes import crossed
from spotkick.bayes.crossed import define, estimates
from spotkick.bayes.interface import Problem
from spotkick.bayes.priors import VAGUE_INTERCEPT, VAGUE_SD, Gamma, Normal, Priors

__all__ = ["PRIORS", "define", "estimates", "prepare"]

PRIORS: dict[str, Priors] = {
    "informed": {
        "intercept": Normal(0.24, 0.4),
        "taker_sd": Gamma(0.31, 0.14),
        "keeper_sd": Gamma(0.17, 0.1),
    },
    "vague": {"intercept": VAGUE_INTERCEPT, "taker_sd": VAGUE_SD, "keeper_sd": VAGUE_SD},
}


def prepare(kicks: pd.DataFrame) -> Problem:
    """`kicks` has taker_id, keeper_id and success. Kick types share one level."""
    return crossed.prepare(kicks.assign(kick_type="in_play"))
