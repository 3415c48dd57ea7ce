"""Counts over three zones: the part that `placement`, `placement_by_taker` and `dive` share.

Each is observed in two steps, which is the same as all three at once: centre or side, and then
which side. That lets sources differ in the first step alone.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd
import pymc as pm
from scipy.special import softmax

from spotkick.bayes import checks
from spotkick.bayes.interface import Array, Estimate, Rows, Statistics, chunks

ZONES = ("dominant", "non_dominant", "centre")


class Counts(NamedTuple):
    player: Array
    group: Array  # the source or the foot
    n_kicks: Array
    n_centre: Array
    n_sides: Array
    n_non_dominant: Array


def counts_of(records: pd.DataFrame, player: np.ndarray, group: np.ndarray) -> Counts:
    dominant, non_dominant, centre = records[list(ZONES)].to_numpy(int).T
    n_sides = dominant + non_dominant
    return Counts(player, group, n_sides + centre, centre, n_sides, non_dominant)


def split(non_dominant_logit: Array, centre_logit: Array) -> list[Array]:
    """The three zones' shares. The logits are against the dominant side."""
    non_dominant, centre = np.exp(non_dominant_logit), np.exp(centre_logit)
    dominant = 1 / (1 + non_dominant + centre)
    return [dominant, dominant * non_dominant, dominant * centre]


def observe_centre(counts: Counts, concentrations: list[Array]) -> None:
    """The Dirichlet-multinomial's first step, given its concentrations by zone and group."""
    dominant, non_dominant, centre = concentrations
    alpha, beta = centre[counts.group], (dominant + non_dominant)[counts.group]
    pm.BetaBinomial(
        "centre", n=counts.n_kicks, alpha=alpha, beta=beta, observed=counts.n_centre, dims="record"
    )


def observe_sides(counts: Counts, concentrations: list[Array]) -> None:
    """Its second step."""
    beta, alpha = (side[counts.group] for side in concentrations[:2])
    n, observed = counts.n_sides, counts.n_non_dominant
    pm.BetaBinomial("non_dominant", n=n, alpha=alpha, beta=beta, observed=observed, dims="record")


@dataclass(frozen=True)
class Dirichlet:
    """What players' counts say of their preferences. Axes are the player, the zone and the draw."""

    prior: np.ndarray

    def expected(self, counts: np.ndarray) -> np.ndarray:
        concentration = self.prior + counts[..., None]
        return concentration / concentration.sum(axis=1, keepdims=True)

    def drawn(self, counts: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        concentration = self.prior + counts[..., None]
        # Gamma draws on the log scale, as a small shape would underflow to 0 in every zone.
        log_gamma = np.log(rng.gamma(concentration + 1))
        log_gamma -= rng.exponential(size=concentration.shape) / concentration
        return softmax(log_gamma, axis=1)

    def own_weight(self, counts: np.ndarray) -> np.ndarray:
        """The share of `expected` that comes from his counts."""
        n_kicks = counts.sum(axis=1, keepdims=True)
        return n_kicks / (n_kicks + self.prior.sum(axis=0))


def of_event(rows: Rows, chances: np.ndarray, zones: Sequence[str] = ZONES) -> np.ndarray:
    """The chances of the zone that each row names as its `event`."""
    return chances[np.arange(len(chances)), [zones.index(zone) for zone in rows["event"]]]


def preferences(
    belief: Dirichlet,
    counts: pd.DataFrame,
    rng: np.random.Generator,
    foot: str | None = None,
    keep_draws: bool = True,
) -> Iterator[Estimate]:
    """The true preferences of each player in `counts`, and of one with no record (no label)."""
    players = np.array([None, *counts.index], object)
    records = np.vstack([np.zeros(counts.shape[1]), counts.to_numpy(float)])
    for part in chunks(len(players)):
        preference, expected = belief.drawn(records[part], rng), belief.expected(records[part])
        for z, zone in enumerate(counts.columns):
            yield Estimate(f"prob_{zone}", preference[:, z], players[part], foot, keep_draws)
            yield Estimate(f"expected_{zone}", expected[:, z], players[part], foot)


def statistics(counts: Counts, outcomes: Rows) -> Statistics:
    centre = checks.rates(counts.player, outcomes["centre"], counts.n_kicks)
    side = checks.rates(counts.player, outcomes["non_dominant"], counts.n_sides)
    return (
        checks.spread("sd_of_centre_shares", centre)
        | checks.spread("sd_of_side_shares", side)
        | checks.count("one_sided_players", (side == 0) | (side == 1))
    )
