"""Who scores and who stops: the crossed model, where success is a goal."""

from spotkick.bayes.crossed import define, estimates, prepare
from spotkick.bayes.priors import VAGUE_INTERCEPT, VAGUE_SD, VAGUE_TERM, Gamma, Normal, Priors

__all__ = ["PRIORS", "define", "estimates", "prepare"]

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
        "shootout_term": VAGUE_TERM,
        "training_term": VAGUE_TERM,
        "taker_sd": VAGUE_SD,
        "keeper_sd": VAGUE_SD,
    },
}
