"""Who scores and who stops in training, which has a level and spreads of its own.

    goal ~ Bernoulli(logit = intercept + squad's offset and trend + taker effect + keeper effect)
    taker effect ~ Normal(0, taker_sd)        keeper effect ~ Normal(0, keeper_sd)

An effect is a player's average over his record. What is published is his skill today, to which
`form` carries it. No match kick comes in, and `training_link` says what reaches a match.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import expit, logit, ndtri

from spotkick.bayes.interface import Array, Estimate, Rows, Statistics
from spotkick.bayes.models.parts import crossed, expectations, form, training_link
from spotkick.bayes.models.parts.crossed import ROLES, watched
from spotkick.bayes.posterior import Posterior
from spotkick.bayes.priors import Gamma, Normal, Parameters, Priors
from spotkick.bayes.problem import Problem

__all__ = ["PRIORS", "define", "estimates", "predict", "prepare", "statistics", "watched"]

INFORMED: Priors = {
    "intercept": Normal(1.1, 0.6),
    "squad_offset": Normal(0, 0.3, dims="squad"),
    "squad_trend": Normal(0, 0.3, dims="squad"),
    "taker_sd": Gamma(0.4, 0.18),
    "keeper_sd": Gamma(0.3, 0.15),
}
# It has no original form, and two keepers cannot show a spread.
PRIORS = {"informed": INFORMED, "vague": INFORMED}
# Players made up in each draw, among whom a player's standing is found.
N_PEERS = 50


class Data(NamedTuple):
    kicks: crossed.Kicks
    # Of each context
    squad: Array
    since: Array


def prepare(kicks: pd.DataFrame) -> Problem:
    """`kicks` has taker_id, keeper_id, success, squad and day."""
    squad, squads = pd.factorize(kicks["squad"], sort=True)
    # From -1 on a squad's first day to 0 on its last, by the kicks in between.
    since = (kicks.groupby("squad")["day"].rank(method="max", pct=True) - 1).fillna(0).round(2)
    problem = crossed.prepare(kicks, {}, apart_by=2 * squad + since)
    one_of_each = np.unique(problem.data.context, return_index=True)[1]
    return replace(
        problem,
        data=Data(problem.data, squad[one_of_each], since.to_numpy(float)[one_of_each]),
        coords={**problem.coords, "squad": np.asarray(squads, object)},
        context=kicks.assign(since=since),
    )


def define(data: Data, parameters: Parameters) -> None:
    offset, trend = (parameters[name][data.squad] for name in ("squad_offset", "squad_trend"))
    crossed.define(data.kicks, parameters, rest=offset + trend * data.since)


def predict(kicks: Rows, posterior: Posterior) -> np.ndarray:
    """`kicks` has taker_id, keeper_id and squad. Each player is at his average over his record."""
    offset, trend = (
        posterior.effect(name, kicks["squad"], sd=0) for name in ("squad_offset", "squad_trend")
    )
    level = posterior["intercept"] + offset + trend * np.reshape(kicks.get("since", 0), (-1, 1))
    return expit(level + crossed.effects_in(kicks, posterior))


def estimates(posterior: Posterior) -> Iterator[Estimate]:
    """A taker's effect takes in his squad's offset. The change with no label is anyone's."""
    kicks, rng = posterior.problem.context, np.random.default_rng(posterior.seed)
    forms = form.fit(pd.concat([_seen_by(role, posterior) for role in ROLES], ignore_index=True))
    changes, changed = forms.changes(), forms.prob_changed()[:, None].repeat(2, axis=1)
    of_anyone = forms.shifts(np.full(N_PEERS, -1), posterior.n_draws, rng)
    yield Estimate("change", changes[-1])
    yield Estimate("skill_link", np.full(2, training_link.SKILL_LINK.mean))
    yield from expectations.of_kicks(predict, posterior, kicks)
    for role in (role for role in ROLES if len(posterior.problem.coords[role])):
        players, sd = posterior.problem.coords[role], posterior[f"{role}_sd"]
        rows = forms.rows_of(role, players)
        today = posterior[f"{role}_effect"] + forms.shifts(rows, posterior.n_draws, rng)
        peers = rng.standard_normal(of_anyone.shape) + of_anyone / sd
        guess = getattr(posterior.problem.data.kicks.players, f"{role}_guess")
        own_to_prior = np.outer(guess.information, sd**2)
        yield Estimate(f"{role}_change", changes[rows], players)
        yield Estimate(f"{role}_changed", changed[rows], players)
        yield Estimate(f"{role}_standing", _normal_scores(today / sd, peers), players)
        yield Estimate(f"{role}_record_weight", own_to_prior / (1 + own_to_prior), players)
        if role == "taker":
            squads = pd.crosstab(kicks["taker_id"], kicks["squad"]).idxmax(axis=1)
            today += posterior.effect("squad_offset", squads[players], sd=0)
        yield from crossed.effects(role, today, players)


def statistics(data: Data, outcomes: Rows) -> Statistics:
    return crossed.statistics(data.kicks, outcomes)


def _seen_by(role: str, posterior: Posterior) -> pd.DataFrame:
    """The kicks as `form` takes them, each with the log-odds of anyone else in that role."""
    kicks = posterior.problem.context
    means = {name: x.mean(axis=-1, keepdims=True) for name, x in posterior.draws.items()}
    rows = {**{name: kicks[name].to_numpy() for name in kicks}, f"{role}_id": [None] * len(kicks)}
    chance = predict(rows, replace(posterior, draws=means))[:, 0]
    return kicks.assign(role=role, player_id=kicks[f"{role}_id"], expected=logit(chance))


def _normal_scores(skills: np.ndarray, peers: np.ndarray) -> np.ndarray:
    """Where each lies among its peers, as a standard Normal. Form gives skill longer tails."""
    return ndtri((np.sort(peers, axis=None).searchsorted(skills) + 0.5) / (peers.size + 1))
