"""Counts over three zones: the part that `placement`, `placement_by_taker` and `dive` share.

Each is observed in two steps, which is the same as all three at once: centre or side, and then
which side. That lets sources differ in the first step alone.
"""

from collections.abc import Iterator, Sequence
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


def dirichlet_multinomial(counts: Counts, for_centre: list[Array], for_sides: list[Array]) -> None:
    """Add the two steps as Beta-binomials, each given its concentrations by zone and group."""
    dominant, non_dominant, centre = for_centre
    for name, n_trials, observed, alpha, beta in [
        ("centre", counts.n_kicks, counts.n_centre, centre, dominant + non_dominant),
        ("non_dominant", counts.n_sides, counts.n_non_dominant, for_sides[1], for_sides[0]),
    ]:
        alpha, beta = alpha[counts.group], beta[counts.group]
        pm.BetaBinomial(name, n=n_trials, alpha=alpha, beta=beta, observed=observed, dims="record")


def next_kick(prior: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """The Dirichlet posterior mean. Axes are the player, the zone and the draw."""
    concentration = prior + counts[..., None]
    return concentration / concentration.sum(axis=1, keepdims=True)


def of_event(rows: Rows, chances: np.ndarray, zones: Sequence[str] = ZONES) -> np.ndarray:
    """The chances of the zone that each row names as its `event`."""
    return chances[np.arange(len(chances)), [zones.index(zone) for zone in rows["event"]]]


def preferences(
    prior: np.ndarray,
    counts: pd.DataFrame,
    rng: np.random.Generator,
    foot: str | None = None,
    keep_draws: bool = True,
) -> Iterator[Estimate]:
    """The true preferences of each player in `counts`, and of one with no record (no label)."""
    players = np.array([None, *counts.index], object)
    records = np.vstack([np.zeros(len(prior)), counts.to_numpy(float)])
    for part in chunks(len(players)):
        concentration = prior + records[part, :, None]
        # Gamma draws on the log scale, as a small shape would underflow to 0 in every zone.
        log_gamma = np.log(rng.gamma(concentration + 1))
        log_gamma -= rng.exponential(size=concentration.shape) / concentration
        preference, expected = softmax(log_gamma, axis=1), next_kick(prior, records[part])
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
