"""Who keeps it low: in the bottom third of the goal's height.

    a taker's low kicks ~ Beta-binomial(phi * share, phi * (1 - share))

So his next kick is low with chance (phi * share + low kicks) / (phi + kicks). Each way of drawing
heights but the reference has its own offset on the share's log-odds, and shootouts have a term.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd
import pymc as pm
import pytensor.tensor as pt
from scipy.special import expit, logit

from spotkick.bayes import checks
from spotkick.bayes.interface import Array, Estimate, Rows, Statistics
from spotkick.bayes.models.parts import sources
from spotkick.bayes.models.parts.training_link import NO_HABITS
from spotkick.bayes.models.parts.zones import Dirichlet
from spotkick.bayes.posterior import Posterior, evenly
from spotkick.bayes.priors import VAGUE_INTERCEPT, VAGUE_TERM, LogNormal, Normal, Parameters, Priors
from spotkick.bayes.problem import Problem

HEIGHTS = ("raised", "low")
TERMS = ("shootout_term",)

PRIORS: dict[str, Priors] = {
    "informed": {
        "low_logit": Normal(0.4, 0.4),
        "low_offset": Normal(0, 1, dims="source"),
        "shootout_term": Normal(-0.2, 0.3),
        "phi": LogNormal(17, 0.7),
    },
    "vague": {
        "low_logit": VAGUE_INTERCEPT,
        "low_offset": Normal(0, 5, dims="source"),
        "shootout_term": VAGUE_TERM,
        "phi": LogNormal(30, 2),
    },
}


class Counts(NamedTuple):
    taker: Array
    source: Array
    is_shootout: Array
    n_kicks: Array
    n_low: Array


def _counts_of(records: pd.DataFrame, taker: np.ndarray, source: np.ndarray) -> Counts:
    raised, low = records[list(HEIGHTS)].to_numpy(int).T
    is_shootout = np.asarray(records["kick_type"] == "shootout", float)
    return Counts(taker, source, is_shootout, raised + low, low)


def prepare(counts: pd.DataFrame, training: pd.DataFrame = NO_HABITS) -> Problem:
    """`counts` has taker_id, source, is_reference, kick_type, raised and low."""
    problem = sources.prepare(counts, training, _counts_of)
    return replace(problem, absent=() if problem.data.is_shootout.any() else TERMS)


def define(counts: Counts, parameters: Parameters) -> None:
    log_odds = parameters["low_logit"] + sources.by_source(0, parameters["low_offset"])
    log_odds = log_odds[counts.source]
    if "shootout_term" in parameters.priors:
        log_odds += parameters["shootout_term"] * counts.is_shootout
    alpha, beta = (parameters["phi"] * pt.sigmoid(x) for x in (log_odds, -log_odds))
    pm.BetaBinomial(
        "low", n=counts.n_kicks, alpha=alpha, beta=beta, observed=counts.n_low, dims="record"
    )


def predict(kicks: Rows, posterior: Posterior) -> np.ndarray:
    """`kicks` has an event, a height, with source, kick_type and `records`: see `Habit`."""
    return _habit(posterior).next_kick(kicks)


def estimates(posterior: Posterior) -> Iterator[Estimate]:
    for estimate in _habit(posterior).estimates(keep_draws=False):
        yield estimate
        if estimate.quantity == "expected_low":
            term = evenly(_shootout_term(posterior), estimate.draws.shape[-1])
            in_shootout = expit(logit(estimate.draws) + term)
            yield replace(estimate, quantity="expected_low_in_shootout", draws=in_shootout)


def watched(posterior: Posterior) -> np.ndarray:
    return _habit(posterior).split


def statistics(counts: Counts, outcomes: Rows) -> Statistics:
    shares = checks.rates(counts.taker, outcomes["low"], counts.n_kicks)
    return checks.spread("sd_of_low_shares", shares)


def _habit(posterior: Posterior) -> sources.Habit:
    return sources.Habit(posterior, HEIGHTS, _belief, ["source", "kick_type"], _shift)


def _belief(posterior: Posterior) -> Dirichlet:
    low = expit(posterior["low_logit"].astype(float))
    return Dirichlet(posterior["phi"] * np.array([1 - low, low]))


def _shift(kicks: Rows, posterior: Posterior) -> np.ndarray:
    offsets = posterior.effect("low_offset", kicks["source"], sd=0)
    return offsets + np.outer(kicks["kick_type"] == "shootout", _shootout_term(posterior))


def _shootout_term(posterior: Posterior) -> np.ndarray:
    return posterior.draws.get("shootout_term", np.zeros(posterior.n_draws))
