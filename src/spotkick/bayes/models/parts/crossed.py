"""Kicks as a contest of taker and keeper: their arrays, rankings and checks."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import expit

from spotkick.bayes import checks
from spotkick.bayes.engine.coordinates import Guess, guess_from_counts
from spotkick.bayes.interface import Array, Estimate, Rows, Statistics, chunks, some
from spotkick.bayes.posterior import Posterior, kept_log_odds
from spotkick.bayes.problem import Problem, distinct_rows

type Terms = Mapping[str, Callable[[Rows], np.ndarray]]


class Kicks(NamedTuple):
    context: Array
    taker: Array
    keeper: Array  # one past the last, where he is unknown
    success: Array
    # For each context
    features: dict[str, Array]
    context_share: Array
    taker_guess: Guess
    keeper_guess: Guess


def prepare(kicks: pd.DataFrame, terms: Terms) -> Problem:
    features = np.array([feature(kicks) for feature in terms.values()], float)
    contexts, context = distinct_rows(features.reshape(-1, len(kicks)).T)
    features = contexts.T
    taker, takers = pd.factorize(kicks["taker_id"], sort=True)
    keeper, keepers = pd.factorize(kicks["keeper_id"], sort=True)
    success, trials = kicks["success"].to_numpy(int), np.ones(len(kicks))
    is_informed = dict(zip(terms, (abs(features) > 1e-9).any(axis=1), strict=True))
    is_informed["keeper_sd"] = len(keepers) > 0
    return Problem(
        data=Kicks(
            context=context,
            taker=taker.astype(np.uint32),
            keeper=(keeper % (len(keepers) + 1)).astype(np.uint32),
            success=success,
            features=dict(zip(terms, features, strict=True)),
            context_share=np.bincount(context) / len(kicks),
            taker_guess=guess_from_counts(taker, len(takers), success, trials),
            keeper_guess=guess_from_counts(keeper, len(keepers), success, trials),
        ),
        coords={
            "kick": np.arange(len(kicks)),
            "taker": np.asarray(takers, object),
            "keeper": np.asarray(keepers, object),
        },
        n_rows=len(kicks),
        absent=[parameter for parameter in is_informed if not is_informed[parameter]],
        context=terms,
        max_depth=depth_for(len(takers) + len(keepers)),
        is_near_normal=True,
    )


def depth_for(n_effects: int) -> int:
    """The more effects, the nearer to Normal, until 7 steps cross the posterior.

    A longer trajectory may then go right round it, and NUTS misses its own U-turn.
    """
    return 5 if n_effects < 10_000 else 4 if n_effects < 60_000 else 3


def watched(posterior: Posterior) -> np.ndarray:
    effects = [some(posterior[f"{role}_effect"]) for role in ("taker", "keeper")]
    return expit(posterior["intercept"] + np.concatenate(effects))


def effects(role: str, effect: np.ndarray, players: np.ndarray) -> Iterator[Estimate]:
    for part in chunks(len(players)):
        yield Estimate(f"{role}_effect", effect[part], players[part], keep_draws=True)


def ranking(role: str, posterior: Posterior) -> Iterator[Estimate]:
    effect, players = posterior[f"{role}_effect"], posterior.problem.coords[role]
    yield from chances(role, posterior["intercept"], effect, players)
    yield from ranks(role, scores(role, kept_log_odds(effect)), players)


def chances(
    role: str, intercept: np.ndarray, effect: np.ndarray, players: np.ndarray
) -> Iterator[Estimate]:
    """Each player's effect, probability and added probability."""
    yield from effects(role, effect, players)
    for part in chunks(len(players)):
        prob = expit(intercept + effect[part])
        yield Estimate(f"{role}_prob", prob, players[part])
        yield Estimate(f"{role}_added_prob", prob - expit(intercept), players[part])


def scores(role: str, kept: np.ndarray) -> np.ndarray:
    """Whole numbers to rank by, the lowest first. Keepers want low effects."""
    return np.multiply(kept, 1000 if role == "keeper" else -1000, order="F")


def ranks(role: str, scored: np.ndarray, players: np.ndarray) -> Iterator[Estimate]:
    """Each player's rank in each kept draw; ties share one. They replace his `scores`."""
    for draw in scored.T:
        # Whole numbers can be counted, and need no sorting.
        level = np.rint(draw - draw.min(initial=0)).astype(np.intp)
        n_level = np.bincount(level)
        draw[:] = (n_level.cumsum() - n_level + 1)[level]
    for part in chunks(len(players)):
        yield Estimate(f"{role}_rank", scored[part], players[part])


def statistics(kicks: Kicks, outcomes: Rows) -> Statistics:
    [success] = outcomes.values()
    is_named = kicks.keeper < len(kicks.keeper_guess.score)
    takers = checks.rates(kicks.taker, success)
    return (
        checks.spread("sd_of_taker_rates", takers)
        | checks.count("perfect_takers", takers == 1)
        | checks.count("takers_at_half_or_less", takers <= 0.5)
        | checks.spread(
            "sd_of_keeper_rates", checks.rates(kicks.keeper[is_named], success[is_named])
        )
    )
