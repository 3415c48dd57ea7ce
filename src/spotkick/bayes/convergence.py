"""Whether a run may be published."""

from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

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
# A vague prior can let a scale run off, to where single precision can do no sum with it.
LARGEST = 1e30

AXES: dict[str, Any] = {"chain_axis": 1, "draw_axis": 2}


@dataclass(frozen=True)
class Convergence:
    r_hat: Mapping[str, float]
    ess_bulk: Mapping[str, float]
    effect_r_hat: np.ndarray
    divergent_share: float
    run_off: Sequence[str] = ()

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
        faults += [f"{name} has run off to zero or infinity" for name in self.run_off]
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
    by_chain = np.array(list(parameters.values()), float).reshape(len(parameters), CHAINS, -1)
    with ThreadPoolExecutor(2) as pool:  # more would only wait for Python's lock
        # A slice may be a copy, so each is taken only when its turn comes.
        effect_r_hat = [
            pool.submit(lambda whole, rows: rank_r_hat(whole[rows]), effect, part)
            for effect in effects
            for part in chunks(len(effect), 100)
        ]
    return Convergence(
        r_hat=dict(zip(parameters, az.rhat(by_chain, **AXES).tolist(), strict=True)),
        ess_bulk=dict(zip(parameters, az.ess(by_chain, **AXES).tolist(), strict=True)),
        effect_r_hat=np.concatenate([[], *(part.result() for part in effect_r_hat)]),
        divergent_share=divergent_share,
        run_off=[
            name
            for name, sizes in zip(parameters, abs(by_chain), strict=True)
            if sizes.min() < 1 / LARGEST or sizes.max() > LARGEST
        ],
    )


def monte_carlo_error(chances: np.ndarray) -> float:
    """The largest of the rows' medians, taking each posterior to be about Normal."""
    by_chain = chances.astype(float).reshape(len(chances), CHAINS, -1)
    ess = az.ess(by_chain, method="median", **AXES)
    return float(np.max(np.sqrt(np.pi / 2 * by_chain.var(axis=(1, 2)) / ess), initial=0))


def rank_r_hat(draws: np.ndarray) -> np.ndarray:
    """ArviZ's rank-normalised split R-hat for many rows at once; its loop takes minutes."""
    n_rows, n_halves = len(draws), 2 * CHAINS
    chains = np.ascontiguousarray(draws).reshape(n_rows, CHAINS, -1)
    half = chains.shape[2] // 2
    split = np.concatenate([chains[..., :half], chains[..., -half:]], axis=1, dtype=np.float32)
    split, n_draws = split.reshape(n_rows, -1), n_halves * half
    normal_scores = ndtri((np.arange(1, n_draws + 1) - 3 / 8) / (n_draws + 1 / 4))

    def r_hat_and_median(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        # Each draw carries its half chain in its last bits, as sorting is far quicker than ranking.
        tagged = values.view(np.int32) & -n_halves | np.arange(n_draws, dtype=np.int32) // half
        ordered = tagged.view(np.float32)
        ordered.sort(axis=1)
        owners = (tagged & n_halves - 1).astype(np.uint8)
        means = np.array([np.bincount(row, normal_scores, n_halves) for row in owners]) / half
        within = (np.mean(normal_scores**2) - np.mean(means**2, axis=1)) * half / (half - 1)
        median = ordered[:, n_draws // 2 - 1 : n_draws // 2 + 1].mean(axis=1, keepdims=True)
        return np.sqrt((half - 1) / half + means.var(axis=1, ddof=1) / within), median

    bulk, median = r_hat_and_median(split)
    return np.maximum(bulk, r_hat_and_median(np.abs(split - median))[0])
