"""Who scores and who stops.

    goal ~ Bernoulli(logit = intercept + terms + drift + carry * (taker effect + keeper effect))
    taker effect ~ Normal(0, taker_sd)        keeper effect ~ Normal(0, keeper_sd)

The intercept and the shootout's term are today's. Each kick type's level has drifted there by a
random walk of its own. The carry is 1 in play, and `shootout_carry` in a shootout. An unknown
keeper counts as an average one.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd
import pytensor.tensor as pt
from scipy.special import expit

from spotkick.bayes import terms
from spotkick.bayes.engine.coordinates import Level
from spotkick.bayes.interface import Array, Estimate, Rows, Statistics, chunks
from spotkick.bayes.models.parts import crossed, drift, expectations, training_link
from spotkick.bayes.models.parts.crossed import watched
from spotkick.bayes.posterior import KEPT_DRAWS, Posterior, kept_log_odds
from spotkick.bayes.priors import (
    VAGUE_INTERCEPT,
    VAGUE_SD,
    VAGUE_TERM,
    Gamma,
    Normal,
    Parameters,
    Priors,
    Rate,
)
from spotkick.bayes.problem import Problem
from spotkick.bayes.terms import KICK_TERMS, KICK_TYPE_TERMS, given

__all__ = ["PRIORS", "TERMS", "define", "estimates", "predict", "prepare", "statistics", "watched"]

# Each random walk, and whether it is that of shootouts.
WALKS = {"drift": False, "shootout_drift": True}
# Between fits: what a step of each sd adds to the levels.
DRIFTS = {
    "drift_sd": {"intercept": 1, "shootout_term": -1},
    "shootout_drift_sd": {"shootout_term": 1},
}
TERMS = (*KICK_TERMS, *DRIFTS, "shootout_carry")

PRIORS: dict[str, Priors] = {
    "informed": {
        "intercept": Normal(1.2, 0.4),
        "shootout_term": Normal(-0.4, 0.25),
        "first_round_term": Normal(0.15, 0.1),
        "sudden_death_term": Normal(-0.05, 0.05),
        # Its sign is surer than a small data set can show.
        "experience_term": Gamma(0.1, 0.06),
        "cup_term": Normal(0, 0.2),
        "standard_term": Normal(0.15, 0.1),
        "shootout_standard_term": Normal(0.15, 0.1),
        "drift_sd": Gamma(0.04, 0.02),
        "shootout_drift_sd": Gamma(0.012, 0.008),
        "shootout_carry": Rate(0.3, 4),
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


class Data(NamedTuple):
    kicks: crossed.Kicks
    carried: crossed.Carried
    walks: dict[str, drift.Walk]
    seasons: dict[str, Array]  # of each context in each walk


class Context(NamedTuple):
    kicks: pd.DataFrame
    experience: pd.Series
    standings: pd.DataFrame


def prepare(
    kicks: pd.DataFrame,
    footballers: pd.DataFrame | None = None,
    training: pd.DataFrame = training_link.NO_STANDINGS,
) -> Problem:
    """`kicks` has taker_id, keeper_id, success, kick_type and any columns that the terms read.

    `footballers` has the player_id and present experience of everyone to be ranked. `training` is
    not fitted: see `training_link`. A row with no taker is no kick, so the priors may stand alone.
    """
    kicks = kicks.dropna(subset="taker_id")
    years, in_shootout = _years(kicks), terms.in_shootout(kicks)
    today = np.nan_to_num(np.fmax.reduce(years, initial=np.nan))
    years = np.nan_to_num(years, nan=today)
    problem = crossed.prepare(kicks, KICK_TERMS, apart_by=years)
    one_of_each = np.unique(problem.data.context, return_index=True)[1]

    walks, seasons, coords = {}, {}, dict(problem.coords)
    for name, is_of_shootouts in WALKS.items():
        is_own = in_shootout == is_of_shootouts
        walks[name] = drift.prepare(years[is_own], problem.data.success[is_own], today)
        seasons[name] = drift.season_of(walks[name], np.where(is_own, years, today)[one_of_each])
        coords[f"{name}_step"] = np.arange(len(walks[name].seasons) - 1)
    absent = [f"{name}_sd" for name in WALKS if not len(coords[f"{name}_step"])]

    now = pd.Series() if footballers is None else footballers.set_index("player_id")["experience"]
    return replace(
        problem,
        data=Data(problem.data, crossed.prepare_carried(problem.data, in_shootout), walks, seasons),
        coords=coords,
        absent=[*problem.absent, *absent, *([] if in_shootout.any() else ["shootout_carry"])],
        context=Context(kicks, now, training),
    )


def define(data: Data, parameters: Parameters) -> None:
    if "shootout_carry" not in parameters.priors:
        crossed.define(data.kicks, parameters)
        return
    levels, means = pt.zeros_like(data.kicks.context_share), {}
    for name, walk in data.walks.items():
        by_season, means[name] = drift.define(name, walk, parameters[f"{name}_sd"])
        levels += by_season[data.seasons[name]]
    # The data pins down the average shootout kick beside the average one in play.
    parameters.add("shootout_term", transform=Level(means["shootout_drift"] - means["drift"]))
    carry = parameters["shootout_carry"]
    crossed.define(data.kicks, parameters, carry=carry, carried=data.carried, rest=levels)


def predict(kicks: Rows, posterior: Posterior) -> np.ndarray:
    """`kicks` has taker_id, keeper_id and kick_type.

    With no more, it is a kick of today, between equal sides and not in a cup.
    """
    return expit(_log_odds(kicks, posterior))


def _log_odds(kicks: Rows, posterior: Posterior) -> np.ndarray:
    posterior, _ = _with_training(posterior)
    if "experience" not in kicks:
        now = posterior.problem.context.experience.reindex(kicks["taker_id"], fill_value=0)
        kicks = {**kicks, "experience": now.to_numpy(float)}
    players, in_shootout = crossed.effects_in(kicks, posterior), terms.in_shootout(kicks)
    players[in_shootout] *= posterior.draws.get("shootout_carry", 1)
    log_odds = players + crossed.level_of(kicks, posterior, KICK_TERMS)
    for name, walk in posterior.problem.data.walks.items():
        is_past = (in_shootout == WALKS[name]) & (_years(kicks) < walk.seasons[-1])
        if f"{name}_steps" in posterior.draws and is_past.any():
            season = drift.season_of(walk, _years(kicks)[is_past])
            log_odds[is_past] += (walk.loadings @ posterior[f"{name}_steps"])[season]
    return log_odds


def estimates(posterior: Posterior) -> Iterator[Estimate]:
    """Nothing tells apart those who never took a kick, so one of them stands for all."""
    yield from expectations.of_kicks(predict, posterior, posterior.problem.context.kicks)
    yield from expectations.of_seasons(_log_odds, posterior, posterior.problem.context.kicks)
    posterior, weights = _with_training(posterior)
    yield from weights
    yield from crossed.ranking("keeper", posterior)
    takers = posterior.problem.coords["taker"]
    others = posterior.problem.context.experience.index.difference(takers).to_numpy(object)
    yield from crossed.chances("taker", posterior["intercept"], posterior["taker_effect"], takers)
    everyone = np.concatenate([takers, others])
    ranked = np.empty((len(everyone), min(posterior.n_draws, KEPT_DRAWS)), np.float32, order="F")
    for part in chunks(len(everyone)):
        effect = posterior.effect("taker_effect", everyone[part])
        ranked[part] = crossed.scores("taker", kept_log_odds(effect))
    yield from crossed.ranks("footballer", ranked, takers)
    yield from crossed.ranks("taker", ranked[: len(takers)], takers)
    if len(others):
        yield Estimate("untried_footballer_rank", ranked[len(takers)])
        effect = posterior.effect("taker_effect", others[:1])
        # Mirrored, so that he is exactly average.
        both_ways = np.tile(posterior["intercept"], 2), np.hstack([effect, -effect])
        yield from crossed.chances("untried_taker", *both_ways, np.array([None]))


def statistics(data: Data, outcomes: Rows) -> Statistics:
    return crossed.statistics(data.kicks, outcomes)


def _with_training(posterior: Posterior) -> tuple[Posterior, list[Estimate]]:
    standings, players = posterior.problem.context.standings, posterior.problem.data.carried.players
    information = {
        "taker": players.taker_guess.information,
        "keeper": players.keeper_guess.information,
    }
    return training_link.with_standings(posterior, standings, information)


def _years(kicks: Rows) -> np.ndarray:
    return given(kicks, "season_year", np.nan).astype(float)
