"""The draws of one run of the sampler, which may take gigabytes and are never held twice."""

from dataclasses import dataclass

import numpy as np

from spotkick.bayes.interface import LABELS_AT_ONCE


@dataclass(frozen=True)
class Scattered:
    """A long vector's draws, still in each chain's rows. A slice of its labels is a usual array."""

    chains: list[np.ndarray]

    def __len__(self) -> int:
        return self.chains[0].shape[1]

    def __getitem__(self, labels: slice) -> np.ndarray:
        return np.concatenate([rows[:, labels] for rows in self.chains]).T


@dataclass(frozen=True)
class Run:
    chains: list[np.ndarray]  # each has a row a draw
    layout: dict[str, int | slice]
    statistics: dict[str, np.ndarray]  # chains end to end
    divergences: int
    n_transitions: int

    def glance(self) -> dict[str, np.ndarray | Scattered]:
        """Each variable's draws, chains end to end along the last axis, with no large copy."""
        found = {name: [rows[:, at] for rows in self.chains] for name, at in self.layout.items()}
        return {
            name: Scattered(x) if x[0][0].size > LABELS_AT_ONCE else np.concatenate(x).T
            for name, x in found.items()
        }

    def take_draws(self) -> dict[str, np.ndarray]:
        """The same, all as arrays. Each chain's own memory is given up as it is copied."""
        whole = np.empty((len(self.chains), *self.chains[0].shape), np.float32)
        for rows in whole:
            rows[:] = self.chains.pop(0)
        flat = whole.reshape(-1, whole.shape[-1]).T
        return {name: flat[at] for name, at in self.layout.items()}
