"""Scoring corrected for who gets picked.

For each player of the kicking side on the pitch,

    takes it ~ Bernoulli(logit = the slot's intercept + goalkeeper term + selection effect)
    selection effect ~ Normal(0, selection_sd)

and the taker then scores as in `conversion`; `linked` joins the two. Opportunities arrive
collapsed to binomial counts, which loses nothing.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd
import pymc as pm
from scipy.special import expit, logit

from spotkick.bayes.engine.coordinates import Guess, Shrunk, guess
from spotkick.bayes.interface import Array, Estimate, Problem, Rows, Statistics, chunks
from spotkick.bayes.models.parts import crossed, linked
from spotkick.bayes.posterior import Posterior
from spotkick.bayes.priors import VAGUE_TERM, Normal, Parameters, Priors

TERMS = linked.TERMS
PRIORS: dict[str, Priors] = {
    "informed": {
        **linked.PRIORS["informed"],
        "selection_intercept": Normal(-4.5, 1.5),
        "shootout_selection_intercept": Normal(-1, 1.5),
    },
    "vague": {
        **linked.PRIORS["vague"],
        "selection_intercept": VAGUE_TERM,
        "shootout_selection_intercept": VAGUE_TERM,
    },
}


class Data(NamedTuple):
    link: linked.Link
    player: Array
    is_shootout: Array
    is_keeper: Array
    n_opportunities: Array
    n_taken: Array
    guess: Guess


def prepare(kicks: pd.DataFrame, opportunities: pd.DataFrame) -> Problem:
    """`opportunities` has player_id, is_shootout, is_keeper, n_opportunities and n_taken."""
    player, players = pd.factorize(opportunities["player_id"], sort=True)
    is_shootout, is_keeper = (opportunities[x].to_numpy(float) for x in Data._fields[2:4])
    n_opportunities, n_taken = (opportunities[x].to_numpy(int) for x in Data._fields[4:6])

    # What each player's in-play record alone says of his log-odds of being picked. For one who
    # never was, it says only "low", which no Normal guess expresses better than none.
    chances, taken = (
        np.bincount(player, n * (1 - is_shootout)) for n in (n_opportunities, n_taken)
    )
    share = (taken + 0.1) / (chances + 0.6)
    information = np.round((taken > 0) * chances * share * (1 - share), 1)
    standing = guess(information * logit(share), information)

    is_informed = {
        "selection_intercept": not is_shootout.all(),
        "shootout_selection_intercept": is_shootout.any(),
        "goalkeeper_term": is_keeper.any(),
    }
    scoring = linked.prepare(kicks, players, is_informed)
    return replace(
        scoring,
        data=Data(scoring.data, player, is_shootout, is_keeper, n_opportunities, n_taken, standing),
        coords={**scoring.coords, "opportunity": np.arange(len(player))},
    )


def log_odds(
    values: Parameters | Posterior, effect: Array, is_shootout: Array, is_keeper: Array
) -> Array:
    return (
        (1 - is_shootout) * values["selection_intercept"]
        + is_shootout * values["shootout_selection_intercept"]
        + is_keeper * values["goalkeeper_term"]
        + effect
    )


def define(data: Data, parameters: Parameters) -> None:
    shrunk = Shrunk(data.guess, offset=parameters["selection_intercept"])
    effect = pm.Normal(
        "selection_effect", 0, parameters["selection_sd"], dims="player", transform=shrunk
    )
    pm.Binomial(
        "taken",
        n=data.n_opportunities,
        logit_p=log_odds(parameters, effect[data.player], data.is_shootout, data.is_keeper),
        observed=data.n_taken,
        dims="opportunity",
    )
    linked.define(data.link, parameters, effect)


def predict(rows: Rows, posterior: Posterior) -> np.ndarray:
    """Of a goal, for kicks. Of taking it, for rows of player_id, slot and is_keeper."""
    if "player_id" not in rows:
        return linked.predict(rows, posterior)
    effect = posterior.effect("selection_effect", rows["player_id"])
    is_shootout, is_keeper = (rows["slot"] != "in_play")[:, None], rows["is_keeper"][:, None]
    return expit(log_odds(posterior, effect, is_shootout, is_keeper))


def estimates(posterior: Posterior) -> Iterator[Estimate]:
    intercept, coords = posterior["intercept"], posterior.problem.coords
    everyone = np.empty_like(posterior["selection_effect"])
    for part in chunks(len(everyone)):
        prior = linked.taker_prior(posterior["selection_effect"][part], posterior)
        everyone[part] = posterior.effect("taker_effect", coords["player"][part], *prior)
    yield from crossed.ranking("taker", intercept, everyone, coords["player"])
    yield from crossed.effects("keeper", posterior["keeper_effect"], coords["keeper"])
    yield from linked.estimates(posterior)

    average_taker = expit(intercept + posterior["taker_effect"].mean(axis=0))
    yield Estimate("average_footballer", expit(intercept))
    yield Estimate("average_taker", average_taker)
    yield Estimate("taker_advantage", average_taker - expit(intercept))


def statistics(data: Data, outcomes: Rows) -> Statistics:
    return linked.statistics(data.link, outcomes, np.bincount(data.player, outcomes["taken"]))
