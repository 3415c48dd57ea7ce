"""A fit's draws, and the one account of a player whom it never saw."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Self

import numpy as np

from spotkick.bayes.priors import Prior, Priors
from spotkick.bayes.problem import Problem

KEPT_DRAWS = 1000
# The backtest asks about a newcomer several times, and an undated season brings thousands at once.
NEWCOMERS_KEPT = 8192


@dataclass(frozen=True)
class Posterior:
    draws: Mapping[str, np.ndarray]  # along the last axis, chains end to end
    dims: Mapping[str, str]  # of each vector
    problem: Problem
    seed: int
    _by_label: dict[str, dict] = field(default_factory=dict, init=False, repr=False)

    def __getitem__(self, name: str) -> np.ndarray:
        return self.draws[name]

    @property
    def n_draws(self) -> int:
        return next(iter(self.draws.values())).shape[-1]

    def thinned(self, n_draws: int) -> Self:
        return replace(self, draws={k: evenly(x, n_draws) for k, x in self.draws.items()})

    def by_label(self, name: str) -> dict[str, np.ndarray]:
        """A vector's draws for each label. Changing this changes what `effect` gives."""
        if name not in self._by_label:
            labels = self.problem.coords[self.dims[name]]
            self._by_label[name] = dict(zip(labels, self[name], strict=True))
        return self._by_label[name]

    def effect(self, name: str, ids: Iterable[Any], mean: Any = 0, sd: Any = None) -> np.ndarray:
        """A row an id. One who was not fitted is a fresh draw from Normal(mean, sd).

        The sd of `x_effect` is `x_sd`, unless given. A missing id is exactly average.
        """
        known, ids, is_own_mean = self.by_label(name), list(ids), np.ndim(mean) > 0
        effect = np.zeros((len(ids), n_draws := self.n_draws), np.float32)
        sd = self[name.replace("_effect", "_sd")] if sd is None else sd
        rows = {label: row for row, label in enumerate(ids)}
        for label, row in rows.items():
            if label in known:
                effect[row] = known[label]
            elif isinstance(label, str):
                noise = _noise(self.seed, f"{name} {label}", n_draws)
                effect[row] = (mean[row] if is_own_mean else mean) + sd * noise
        return effect if len(rows) == len(ids) else effect[[rows[label] for label in ids]]


@lru_cache(maxsize=NEWCOMERS_KEPT)
def _noise(seed: int, key: str, n_draws: int) -> np.ndarray:
    """The same whoever else is asked about, and centred, so that no newcomer is lucky."""
    noise = np.random.default_rng([seed, int.from_bytes(key.encode())]).standard_normal(n_draws)
    noise -= noise.sum() / n_draws
    return (noise * (n_draws / (noise @ noise)) ** 0.5).astype(np.float32)


def evenly(draws: np.ndarray, at_most: int) -> np.ndarray:
    """Evenly spaced draws: the same positions for every quantity, so that they stay paired."""
    n_draws = draws.shape[-1]
    return draws if n_draws <= at_most else draws[..., np.arange(at_most) * n_draws // at_most]


def kept_log_odds(draws: np.ndarray) -> np.ndarray:
    """The draws that are kept for SQL, a row a label. Ranks come from these too, so SQL agrees.

    They are moved to the mean of all the draws, which has a third of their Monte Carlo error. To
    a thousandth, they compress to a third of their size.
    """
    kept = np.array(evenly(draws, KEPT_DRAWS), np.float32, order="C")
    kept += draws.mean(axis=1, keepdims=True, dtype=float) - kept.mean(axis=1, keepdims=True)
    return kept.round(3, out=kept)


def parameters(posterior: Posterior, priors: Priors) -> Iterator[tuple[str, np.ndarray, Prior]]:
    """Each scalar parameter. A vector's elements are named `vector[label]`, as in ArviZ."""
    for name, prior in priors.items():
        if name in posterior.dims:
            for label, draws in posterior.by_label(name).items():
                yield f"{name}[{label}]", draws, prior
        else:
            yield name, posterior[name], prior
