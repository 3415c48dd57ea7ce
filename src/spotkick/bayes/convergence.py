"""Whether a run may be published."""

from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import arviz as az
import numpy as np
from scipy.special import ndtri

from spotkick.bayes.interface import chunks
from spotkick.bayes.settings import CHAINS

MAX_PARAMETER_R_HAT = 1.01
MIN_PARAMETER_ESS = 400
USUAL_EFFECT_R_HAT, USUAL_EFFECT_SHARE = 1.02, 0.999
MAX_EFFECT_R_HAT = 1.05
MAX_DIVERGENT_SHARE = 0.001


@dataclass(frozen=True)
class Convergence:
    r_hat: Mapping[str, float]
    ess_bulk: Mapping[str, float]
    effect_r_hat: np.ndarray
    divergent_share: float

    def faults(self) -> list[str]:
        """Why the run has not converged. Each test is written so that NaN fails it."""
        faults = [
            f"{name} has R-hat {value:.3f}"
            for name, value in self.r_hat.items()
            if not value <= MAX_PARAMETER_R_HAT
        ] + [
            f"{name} has {value:.0f} effective draws"
            for name, value in self.ess_bulk.items()
            if not value >= MIN_PARAMETER_ESS
        ]
        n_usual = np.sum(self.effect_r_hat < USUAL_EFFECT_R_HAT)
        if n_usual < USUAL_EFFECT_SHARE * self.effect_r_hat.size:
            n_high = self.effect_r_hat.size - n_usual
            faults.append(f"{n_high} effects have R-hat of {USUAL_EFFECT_R_HAT} or more")
        if not np.all(self.effect_r_hat < MAX_EFFECT_R_HAT):
            faults.append(f"an effect has R-hat {self.effect_r_hat.max():.3f}")
        if self.divergent_share > MAX_DIVERGENT_SHARE:
            faults.append(f"{self.divergent_share:.2%} of draws diverged")
        return faults


def assess(
    parameters: Mapping[str, np.ndarray], effects: Iterable[np.ndarray], divergent_share: float
) -> Convergence:
    by_chain = {name: x.astype(float).reshape(CHAINS, -1) for name, x in parameters.items()}
    parts = (effect[part] for effect in effects for part in chunks(len(effect), 100))
    with ThreadPoolExecutor(CHAINS) as pool:
        effect_r_hat = list(pool.map(rank_r_hat, parts))
    return Convergence(
        r_hat={name: float(az.rhat(x, chain_axis=0, draw_axis=1)) for name, x in by_chain.items()},
        ess_bulk={
            name: float(az.ess(x, chain_axis=0, draw_axis=1)) for name, x in by_chain.items()
        },
        effect_r_hat=np.concatenate([[], *effect_r_hat]),
        divergent_share=divergent_share,
    )


def rank_r_hat(draws: np.ndarray) -> np.ndarray:
    """ArviZ's rank-normalised split R-hat for many rows at once; its loop takes minutes."""
    n_rows = len(draws)
    chains = draws.reshape(n_rows, CHAINS, -1)
    half = chains.shape[2] // 2
    split = np.concatenate([chains[..., :half], chains[..., -half:]], axis=1)
    split = np.ascontiguousarray(split).reshape(n_rows, -1)
    n_draws = split.shape[1]
    normal_scores = ndtri((np.arange(1, n_draws + 1) - 3 / 8) / (n_draws + 1 / 4))

    def r_hat(order: np.ndarray) -> np.ndarray:
        scores = np.empty(order.shape, np.float32)
        np.put_along_axis(scores, order, normal_scores.astype(np.float32)[None], axis=1)
        means = scores.reshape(n_rows, 2 * CHAINS, half).mean(axis=2)
        within = (np.mean(normal_scores**2) - np.mean(means**2, axis=1)) * half / (half - 1)
        return np.sqrt((half - 1) / half + means.var(axis=1, ddof=1) / within)

    order = split.argsort(axis=1)
    middle = order[:, n_draws // 2 - 1 : n_draws // 2 + 1]
    median = np.take_along_axis(split, middle, axis=1).mean(axis=1, keepdims=True)
    return np.maximum(r_hat(order), r_hat(np.abs(split - median).argsort(axis=1)))
