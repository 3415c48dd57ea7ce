"""Predictions of kicks after a fit, each from the fit and the kicks that came in between.

Sampling again every day is out of reach, so between fits the draws are shifted and scaled towards
what a new fit would give: assumed density filtering. Spreads and scales wait for the next fit.
"""

from dataclasses import replace

import numpy as np
import pandas as pd
from scipy.special import logit, softmax

from spotkick.bayes.interface import Model, Rows
from spotkick.bayes.posterior import Posterior


def walk_forward(model: Model, posterior: Posterior, held_out: pd.DataFrame) -> np.ndarray:
    """Each row's chance as of its day `asked_on`, or NaN if it has none. Changes `posterior`.

    Whether a row's event `happened` is learned on its day `known_on`.
    """
    columns = {name: held_out[name].to_numpy() for name in held_out}
    asked = held_out.groupby("asked_on").indices
    days = sorted(asked)
    first_use = pd.Index(days).searchsorted(held_out["known_on"])
    learned = held_out.groupby(np.where(held_out["happened"].notna(), first_use, -1)).indices
    effects = {name: f"{dim}_id" for name, dim in posterior.dims.items() if f"{dim}_id" in columns}
    nobody = dict.fromkeys(effects.values(), np.full(len(held_out), None))
    levels = _Levels(model, posterior, columns | nobody) if effects else None

    def predict(places: np.ndarray) -> np.ndarray:
        return model.predict({name: x[places] for name, x in columns.items()}, posterior)

    chances = np.full(len(held_out), np.nan)
    for step, day in enumerate(days):
        if levels and step:
            levels.drift(years=(day - days[step - 1]).days / 365.25)
        if levels and (places := learned.get(step)) is not None:
            happened = columns["happened"][places].astype(bool)
            levels.learn(places, predict(places).mean(axis=1, dtype=float), happened)
            chance = predict(places)
            log_likelihood = np.log(np.where(happened[:, None], chance, 1 - chance) + 1e-12)
            for name, column in effects.items():
                _learn_players(posterior, name, columns[column][places], log_likelihood)
        chances[asked[day]] = predict(asked[day]).mean(axis=1, dtype=float)
    return chances


class _Levels:
    """The intercept and the terms, which all rows share: a Newton step for each day's rows.

    Those in the model's DRIFTS grow less sure as time passes, as in a Kalman filter.
    """

    def __init__(self, model: Model, posterior: Posterior, rows: Rows) -> None:
        few = posterior.thinned(2)

        def log_odds(**moved: np.ndarray) -> np.ndarray:
            chance = model.predict(rows, replace(few, draws={**few.draws, **moved}))
            return logit(chance.astype(float).clip(1e-6, 1 - 1e-6)).mean(axis=1)

        names = [name for name in few.draws if name == "intercept" or name.endswith("_term")]
        self.draws = [posterior[name] for name in names]
        self.covariance = np.atleast_2d(np.cov(self.draws))
        self.added_a_year = np.zeros_like(self.covariance)
        for sd, moves in getattr(model, "DRIFTS", {}).items():
            step = np.array([moves.get(name, 0) for name in names])
            self.added_a_year += np.mean(posterior.draws.get(sd, 0) ** 2) * np.outer(step, step)
        # What each adds to each row's log-odds, found by asking the model.
        now = log_odds()
        self.loadings = np.array([log_odds(**{name: few[name] + 1}) - now for name in names])

    def drift(self, years: float) -> None:
        self.covariance += years * self.added_a_year

    def learn(self, places: np.ndarray, chance: np.ndarray, happened: np.ndarray) -> None:
        loadings = self.loadings[:, places]
        information = (loadings * chance * (1 - chance)) @ loadings.T
        self.covariance = np.linalg.inv(np.linalg.inv(self.covariance) + information)
        shifts = self.covariance @ loadings @ (happened - chance)
        for draws, shift in zip(self.draws, shifts, strict=True):
            draws += shift


def _learn_players(
    posterior: Posterior, name: str, ids: np.ndarray, log_likelihood: np.ndarray
) -> None:
    """Each player's draws take the mean and sd that they have when weighed by his new rows."""
    player, players = pd.factorize(ids)
    by_player = np.argsort(player, kind="stable")  # the unnamed come first, and are passed over
    starts = player[by_player].searchsorted(np.arange(len(players)))
    totals = np.add.reduceat(log_likelihood[by_player], starts)
    weight, effect = softmax(totals, axis=1), posterior.effect(name, players)
    effect -= (old_mean := effect.mean(axis=1, keepdims=True))
    shift = (weight * effect).sum(axis=1, keepdims=True)
    variance = (weight * (effect - shift) ** 2).sum(axis=1, keepdims=True)
    scale = np.sqrt(variance / (effect.var(axis=1, keepdims=True) + 1e-12))
    moved = (old_mean + shift + scale * effect).astype(np.float32)
    posterior.by_label(name).update(zip(players, moved, strict=True))
