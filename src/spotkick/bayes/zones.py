"""Counts over three zones: the part that `placement`, `placement_by_taker` and `dive` share."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
import pymc as pm
import pytensor.tensor as pt
from scipy.special import softmax

from spotkick.bayes.interface import Array, Estimate, chunks
from spotkick.bayes.summaries import published

ZONES = ("dominant", "non_dominant", "centre")


class Factors(NamedTuple):
    """How many records have more than `earlier` kicks, by group, for every such pair."""

    group: Array
    earlier: Array
    n_records: Array


class Urn(NamedTuple):
    """Sufficient statistics of Dirichlet-multinomial records.

    A record's probability is a product over its kicks of (the zone's concentration + earlier
    kicks there) / (total concentration + earlier kicks). Few distinct factors occur, however many
    records there are.
    """

    above: tuple[Factors, ...]  # by zone
    below: Factors


def urn(counts: np.ndarray, group: np.ndarray) -> Urn:
    """`counts` has a row a record and a column a zone. A group's records share concentrations."""
    above = tuple(_factors(group, in_zone) for in_zone in counts.T)
    return Urn(above, _factors(group, counts.sum(axis=1)))


def _factors(group: np.ndarray, count: np.ndarray) -> Factors:
    earlier = np.arange(count.sum()) - np.repeat(np.cumsum(count) - count, count)
    pairs, n_records = np.unique([np.repeat(group, count), earlier], axis=1, return_counts=True)
    return Factors(pairs[0], pairs[1].astype(float), n_records.astype(float))


def observe(name: str, records: Urn, concentration: list[Array]) -> None:
    """Add the Dirichlet-multinomial likelihood, given a vector over the groups for each zone."""

    def log_product(factors: Factors, of_group: Array) -> Array:
        return pt.sum(factors.n_records * pt.log(of_group[factors.group] + factors.earlier))

    above = sum(map(log_product, records.above, concentration))
    pm.Potential(name, above - log_product(records.below, sum(concentration)))


def concentrations(phi: Array, non_dominant_logit: Array, centre_logit: Array) -> list[Array]:
    """phi shared out among the three zones. The logits are against the dominant side."""
    non_dominant, centre = pt.exp(non_dominant_logit), pt.exp(centre_logit)
    dominant = phi / (1 + non_dominant + centre)
    return [dominant, dominant * non_dominant, dominant * centre]


def split(non_dominant_logit: np.ndarray, centre_logit: np.ndarray) -> np.ndarray:
    """Shares of the three zones, along a new last axis."""
    logits = np.stack(np.broadcast_arrays(0, non_dominant_logit, centre_logit), axis=-1)
    return softmax(logits.astype(float), axis=-1)


def preferences(
    shares: np.ndarray,
    phi: np.ndarray,
    counts: pd.DataFrame,
    rng: np.random.Generator,
    foot: str | None = None,
) -> Iterator[Estimate]:
    """The true preferences of each player in `counts`, and of one with no record (no label)."""
    players = np.array([None, *counts.index], object)
    records = np.vstack([np.zeros(len(ZONES)), counts[list(ZONES)].to_numpy(float)])
    prior = published(shares * phi[:, None])
    for part in chunks(len(players)):
        concentration = prior[:, None, :] + records[part]
        # Gamma draws on the log scale, as a small shape would underflow to 0 in every zone.
        log_gamma = np.log(rng.gamma(concentration + 1))
        log_gamma -= rng.exponential(size=concentration.shape) / concentration
        preference = softmax(log_gamma, axis=-1)
        expected = concentration / concentration.sum(axis=-1, keepdims=True)
        for z, zone in enumerate(ZONES):
            yield Estimate(f"prob_{zone}", preference[..., z], players[part], foot, keep_draws=True)
            yield Estimate(f"expected_{zone}", expected[..., z], players[part], foot)


def sources(counts: pd.DataFrame) -> tuple[np.ndarray, np.ndarray]:
    """Each row's source as an index, 0 being the reference, and the names of the others."""
    others = np.array(sorted(set(counts["source"][~counts["is_reference"]])), object)
    return pd.Index(others).get_indexer(counts["source"]) + 1, others


def by_source(of_reference: float, of_others: Array) -> Array:
    # Joining or assigning to a slice would take numba seconds more to compile.
    others = pt.arange(of_others.size) + 1
    return pt.full(of_others.size + 1, float(of_reference))[others].set(of_others)
