"""What the circumstances of a kick do to its chance, whoever takes it and whoever faces it.

    goal ~ Bernoulli(logit = intercept + features · terms + collection + taker + keeper
                             + in a shootout: specialist + day)

Each effect is Normal around zero, with an sd of its own. `specialist` is a keeper's in all his
shootouts, and `day` is one side's in one shootout. Without the second, a keeper who once met weak
takers would pass for a specialist, and a side that must score for one that chokes.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
import pandas as pd
import pymc as pm
import pytensor.tensor as pt
from scipy.special import expit, logit

from spotkick.bayes import checks
from spotkick.bayes.engine.coordinates import Contrasts, Guess, Level, Shrunk, guess_from_counts
from spotkick.bayes.interface import Array, Estimate, Rows, Statistics
from spotkick.bayes.models.parts.crossed import depth_for
from spotkick.bayes.posterior import Posterior
from spotkick.bayes.priors import Gamma, Normal, Parameters, Priors
from spotkick.bayes.problem import Problem, distinct_rows
from spotkick.read.shootouts import ROUNDS, winner

# The effects beside the taker's, each with the column that labels it.
GROUPS = {
    "collection": "collection",
    "keeper": "keeper_id",
    "specialist": "shootout_keeper_id",
    "day": "shootout_side",
}
# Every other column of the input is a feature.
NOT_FEATURES = {"taker_id", "success", *GROUPS.values()}
# Features that take many values, but only one in a season of a collection.
YEARS = ["trend", "earlier_trend", "step", "earlier_step"]

# No term leans either way, since folklore is what is being tested.
IMPARTIAL: Priors = {
    "intercept": Normal(1.2, 0.5),
    "term": Normal(0, 0.4, dims="feature"),
    "taker_sd": Gamma(0.28, 0.13),
    "keeper_sd": Gamma(0.27, 0.13),
    "collection_sd": Gamma(0.15, 0.08),
    "day_sd": Gamma(0.2, 0.14),
    # It may well be all but zero, and this prior lets it.
    "specialist_sd": Gamma(0.17, 0.14),
}
# There is no original form for vague priors to reproduce.
PRIORS = {"informed": IMPARTIAL, "vague": IMPARTIAL}


class Kicks(NamedTuple):
    """Sums are made once for each distinct situation and setting, and not once a kick."""

    taker: Array
    situation: Array
    setting: Array
    success: Array
    # A row a situation, a column a feature
    features: Array
    # For each setting: its row of `years`, and its member of each group, or one past the last
    year: Array
    years: Array
    members: dict[str, Array]
    guesses: dict[str, Guess]
    # A row a collection: the means of its kicks' features
    mixes: Array


def prepare(kicks: pd.DataFrame) -> Problem:
    """`kicks` has the columns of NOT_FEATURES, and centred features."""
    success, trials = kicks["success"].to_numpy(int), np.ones(len(kicks))
    kick_type = kicks["shootout_side"].notna().to_numpy(int)
    coords, members, guesses = {"kick": np.arange(len(kicks))}, {}, {}
    for group, column in {"taker": "taker_id", **GROUPS}.items():
        member, labels = pd.factorize(kicks[column], sort=True)
        coords[group], members[group] = np.asarray(labels, object), member % (len(labels) + 1)
        within = 0 if group == "collection" else kick_type
        guesses[group] = guess_from_counts(member, len(labels), success, trials, within)

    features = kicks.drop(columns=list(NOT_FEATURES))
    features = features.loc[:, features.any()]
    coords["feature"] = np.asarray(features.columns, object)
    mixes = features.groupby(members["collection"]).mean().to_numpy(float)
    is_year = features.columns.isin(YEARS)
    situations, situation = distinct_rows(features.to_numpy(float) * ~is_year)
    years, year = distinct_rows(features.to_numpy(float) * is_year)
    taker = members.pop("taker").astype(np.uint32)
    settings, setting = distinct_rows(np.column_stack([*members.values(), year]).astype(np.uint32))
    *of_groups, year = settings.T
    members = dict(zip(members, of_groups, strict=True))
    return Problem(
        data=Kicks(
            taker, situation, setting, success, situations, year, years, members, guesses, mixes
        ),
        coords=coords,
        n_rows=len(kicks),
        absent=[f"{group}_sd" for group in guesses if not len(coords[group])],
        context=(success @ kick_type + 7.5) / (kick_type.sum() + 10),  # the rate in shootouts
        max_depth=max(4, depth_for(sum(len(coords[group]) for group in guesses))),
        is_near_normal=True,
    )


def define(kicks: Kicks, parameters: Parameters) -> None:
    terms, guesses = parameters["term"], kicks.guesses

    def normal(name: str, group: str, transform: type[Shrunk], mean: Array = 0) -> Array:
        sd = parameters[f"{group}_sd"]
        return pm.Normal(name, mean, sd, dims=group, transform=transform(guesses[group]))

    effects = {group: normal(f"{group}_effect", group, Contrasts) for group in ("taker", "keeper")}
    # A cup that is all shootouts pins down only the sum of its effect and their term, so that is
    # what is sampled.
    of_mix = kicks.mixes @ terms
    level = normal("collection_level", "collection", Contrasts, of_mix)
    effects["collection"] = pm.Deterministic("collection_effect", level - of_mix, dims="collection")
    average = sum(guesses[group].mean_of(effect) for group, effect in effects.items())
    intercept = parameters.add("intercept", transform=Level(average))
    effects |= {group: normal(f"{group}_effect", group, Shrunk) for group in ("specialist", "day")}

    situation = intercept + kicks.features @ terms
    setting = (kicks.years @ terms)[kicks.year]
    for group, member in kicks.members.items():
        setting += _or_none(effects[group])[member]
    taker = _or_none(effects["taker"])[kicks.taker]
    log_odds = setting[kicks.setting] + taker + situation[kicks.situation]
    pm.Bernoulli("goal", logit_p=log_odds, observed=kicks.success, dims="kick")


def _or_none(effects: Array) -> Array:
    return pt.concatenate([effects, [0.0]])


def predict(kicks: Rows, posterior: Posterior) -> np.ndarray:
    """`kicks` has any of the input's columns. What it lacks is taken to be average."""
    features = [name for name in posterior.by_label("term") if name in kicks]
    log_odds = posterior["intercept"] + sum(
        np.outer(kicks[name], posterior.by_label("term")[name]) for name in features
    )
    for group, column in {"taker": "taker_id", **GROUPS}.items():
        if column in kicks:
            log_odds = log_odds + posterior.effect(f"{group}_effect", kicks[column])
    return expit(log_odds)


def estimates(posterior: Posterior) -> Iterator[Estimate]:
    """What kicking first adds to the chance of winning. The other answers are parameters."""
    if "kicking_first" in (terms := posterior.by_label("term")):
        chance = chance_that_first_wins(logit(posterior.problem.context), terms)
        yield Estimate("first_side_advantage", chance - 0.5)


def watched(posterior: Posterior) -> np.ndarray:
    return expit(posterior["intercept"] + posterior["term"])


def chance_that_first_wins(usual: float, terms: Rows) -> np.ndarray:
    """Between equal sides, whose ordinary kicks have the `usual` log-odds.

    The side that kicks second meets more kicks that end a shootout, so those terms count too.
    """

    def scoring(side: int, round_: int, stakes: str = "") -> np.ndarray:
        stage = "first_round" if round_ == 1 else "sudden_death" if round_ > ROUNDS else ""
        others = terms.get(stage, 0) + terms.get(stakes, 0)
        return expit(usual + side * terms["kicking_first"] / 2 + others)

    def winner_after(n_taken: int, lead: int) -> int | None:
        return winner(goals=(lead, 0), kicks=((n_taken + 1) // 2, n_taken // 2))

    @cache
    def wins_from(n_taken: int, lead: int) -> Array:
        if (won := winner_after(n_taken, lead)) is not None:
            return float(won == 0)
        if n_taken == 2 * ROUNDS:
            first = scoring(1, 6)
            wins = first * (1 - scoring(-1, 6, "must_score"))
            return wins / (wins + (1 - first) * scoring(-1, 6, "to_win"))
        side = -1 if n_taken % 2 else 1
        scored, missed = (n_taken + 1, lead + side), (n_taken + 1, lead)
        stakes = {"to_win": scored, "must_score": missed}
        stake = next((x for x in stakes if winner_after(*stakes[x]) is not None), "")
        goal = scoring(side, n_taken // 2 + 1, stake)
        return goal * wins_from(*scored) + (1 - goal) * wins_from(*missed)

    return wins_from(0, 0)


def statistics(kicks: Kicks, outcomes: Rows) -> Statistics:
    """None is of shootouts, whose length depends on their goals as no replicate's does."""
    collection = kicks.members["collection"][kicks.setting]
    return checks.spread("sd_of_collection_rates", checks.rates(collection, outcomes["goal"]))
