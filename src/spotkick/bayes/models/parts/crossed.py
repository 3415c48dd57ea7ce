"""Kicks as a contest of taker and keeper: their arrays, likelihood, rankings and checks."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
import pymc as pm
import pytensor.tensor as pt
from scipy.special import expit

from spotkick.bayes import checks
from spotkick.bayes.engine.coordinates import Contrasts, Guess, Level, guess, guess_from_counts
from spotkick.bayes.interface import Array, Estimate, Rows, Statistics, chunks, some
from spotkick.bayes.posterior import Posterior, kept_log_odds
from spotkick.bayes.priors import Parameters
from spotkick.bayes.problem import Problem, distinct_rows
from spotkick.bayes.terms import Terms

ROLES = ("taker", "keeper")
# What the sampler's coordinates expect of a carry. A poor guess costs only speed.
LIKELY_CARRY = 0.3


class Players(NamedTuple):
    taker: Array
    keeper: Array  # one past the last, where he is unknown
    taker_guess: Guess
    keeper_guess: Guess


class Kicks(NamedTuple):
    players: Players
    success: Array
    # Terms are summed once a context, which is a distinct set of features, and not once a kick.
    context: Array
    features: dict[str, Array]
    context_share: Array


def prepare(kicks: pd.DataFrame, terms: Terms, apart_by: Array = 0) -> Problem:
    """Kicks that differ in `apart_by` are of different contexts, whatever their features."""
    columns = [np.broadcast_to(apart_by, len(kicks)), *(x(kicks) for x in terms.values())]
    contexts, context = distinct_rows(np.array(columns, float).T)
    features = contexts.T[1:]
    taker, takers = pd.factorize(kicks["taker_id"], sort=True)
    keeper, keepers = pd.factorize(kicks["keeper_id"], sort=True)
    success, trials = kicks["success"].to_numpy(int), np.ones(len(kicks))
    is_informed = dict(zip(terms, features.any(axis=1), strict=True))
    is_informed["keeper_sd"] = len(keepers) > 0
    return Problem(
        data=Kicks(
            players=Players(
                taker=taker.astype(np.uint32),
                keeper=(keeper % (len(keepers) + 1)).astype(np.uint32),
                taker_guess=guess_from_counts(taker, len(takers), success, trials),
                keeper_guess=guess_from_counts(keeper, len(keepers), success, trials),
            ),
            success=success,
            context=context,
            features=dict(zip(terms, features, strict=True)),
            context_share=np.bincount(context) / len(kicks),
        ),
        coords={
            "kick": np.arange(len(kicks)),
            "taker": np.asarray(takers, object),
            "keeper": np.asarray(keepers, object),
        },
        n_rows=len(kicks),
        absent=[parameter for parameter in is_informed if not is_informed[parameter]],
        max_depth=depth_for(len(takers) + len(keepers)),
        is_near_normal=True,
        context=kicks,
    )


class Carried(NamedTuple):
    """Kicks in which only a share of each effect counts look it up in a second, scaled list."""

    players: Players
    scores: dict[str, Array]  # of each taker and keeper, in those kicks
    is_any: Array  # if not, the second list is empty


def prepare_carried(kicks: Kicks, is_carried: np.ndarray) -> Carried:
    players, scores = kicks.players._asdict(), {}
    outcomes = kicks.success, np.ones(len(is_carried)), is_carried.astype(int)
    for role in ROLES:
        n_players = len(players[f"{role}_guess"].score)
        known = np.where(players[role] < n_players, players[role].astype(int), -1)
        whole, part = (
            guess_from_counts(np.where(is_among, known, -1), n_players, *outcomes)
            for is_among in (~is_carried, is_carried)
        )
        information = whole.information + LIKELY_CARRY**2 * part.information
        players[f"{role}_guess"], scores[role] = guess(whole.score, information), part.score
        players[role] = (players[role] + is_carried * (n_players + 1)).astype(np.uint32)
    return Carried(Players(**players), scores, np.array(is_carried.any(), int))


def define(
    kicks: Kicks,
    parameters: Parameters,
    event: str = "goal",
    taker_prior: tuple[Array, Array] | None = None,
    carry: Array = None,
    carried: Carried | None = None,
    rest: Array = 0,
) -> None:
    """Takers may have another mean and sd, and each context a `rest` beside its terms.

    In the `carried` kicks, only the share `carry` of each effect counts.
    """
    players = carried.players if carried else kicks.players
    takers, keepers = players.taker_guess, players.keeper_guess

    def effects_of(role: str, guess: Guess, mean: Array, sd: Array) -> Array:
        transform = Contrasts(guess, scaled=(carry, carried.scores[role]) if carried else ())
        return pm.Normal(f"{role}_effect", mean, sd, dims=role, transform=transform)

    taker = effects_of("taker", takers, *(taker_prior or (0, parameters["taker_sd"])))
    keeper = effects_of("keeper", keepers, 0, parameters["keeper_sd"])
    terms = pt.zeros_like(kicks.context_share) + rest
    for term, feature in kicks.features.items():
        if term in parameters.priors:
            terms += parameters[term] * feature
    average = takers.mean_of(taker) + keepers.mean_of(keeper) + pt.sum(kicks.context_share * terms)
    intercept = parameters.add("intercept", transform=Level(average))

    if carried:
        taker, keeper = (
            pt.concatenate([x, [0.0], carry * x[: x.size * carried.is_any], [0.0]])
            for x in (taker, keeper)
        )
    else:
        keeper = pt.concatenate([keeper, [0.0]])
    log_odds = (intercept + terms)[kicks.context] + taker[players.taker] + keeper[players.keeper]
    pm.Bernoulli(event, logit_p=log_odds, observed=kicks.success, dims="kick")


def effects_in(kicks: Rows, posterior: Posterior, taker_prior: tuple = ()) -> np.ndarray:
    """The taker's and the keeper's together, for each kick in each draw."""
    taker = posterior.effect("taker_effect", kicks["taker_id"], *taker_prior)
    return taker + posterior.effect("keeper_effect", kicks["keeper_id"])


def level_of(kicks: Rows, posterior: Posterior, terms: Terms) -> np.ndarray:
    """The intercept and those of the terms that were fitted, for each kick in each draw."""
    fitted = [term for term in terms if term in posterior.draws]
    features = np.array([np.ones(len(kicks["taker_id"])), *(terms[x](kicks) for x in fitted)])
    return features.T.astype(np.float32) @ np.array([posterior[x] for x in ("intercept", *fitted)])


def depth_for(n_effects: int) -> int:
    """The more effects, the nearer to Normal, until 7 steps cross the posterior.

    A longer trajectory may then go right round it, and NUTS misses its own U-turn.
    """
    return 5 if n_effects < 10_000 else 4 if n_effects < 60_000 else 3


def watched(posterior: Posterior) -> np.ndarray:
    """Where nobody is fitted, an average player stands in."""
    effects = np.concatenate([some(posterior[f"{role}_effect"]) for role in ROLES])
    return expit(posterior["intercept"] + (effects if len(effects) else np.zeros((1, 1))))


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
    """Each player's rank in each kept draw; ties share one. They replace his `scores`.

    Any rows beyond those of `players` are ranked, and not reported.
    """
    for draw in scored.T:
        # Whole numbers can be counted, and need no sorting.
        level = np.rint(draw - draw.min(initial=0)).astype(np.intp)
        n_level = np.bincount(level)
        draw[:] = (n_level.cumsum() - n_level + 1)[level]
    for part in chunks(len(players)):
        yield Estimate(f"{role}_rank", scored[: len(players)][part], players[part])


def statistics(kicks: Kicks, outcomes: Rows) -> Statistics:
    [success] = outcomes.values()
    taker, keeper, _, keepers = kicks.players
    is_named, takers = keeper < len(keepers.score), checks.rates(taker, success)
    return (
        checks.spread("sd_of_taker_rates", takers)
        | checks.count("perfect_takers", takers == 1)
        | checks.count("takers_at_half_or_less", takers <= 0.5)
        | checks.spread("sd_of_keeper_rates", checks.rates(keeper[is_named], success[is_named]))
    )
