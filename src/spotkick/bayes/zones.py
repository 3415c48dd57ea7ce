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


class Urn(NamedTuple):
    """Sufficient statistics of Dirichlet-multinomial records.

    A record's probability is a product over its kicks of (phi * split + earlier kicks in that
    zone) / (phi + earlier kicks). Few distinct factors occur, however many records there are.
    """

    group: Array
    zone: Array
    earlier_in_zone: Array
    n_in_zone: Array
    earlier: Array
    n: Array


def urn(counts: np.ndarray, group: np.ndarray, n_groups: int) -> Urn:
    """`counts` has a row a record and a column a zone. A group's records share a split."""
    totals = counts.sum(axis=1)
    longest = totals.max(initial=0)

    def n_above(values: np.ndarray) -> np.ndarray:
        return len(values) - np.cumsum(np.bincount(values, minlength=longest + 1))

    n_in_zone = np.array(
        [[n_above(column) for column in counts[group == g].T] for g in range(n_groups)], float
    )
    factors = np.nonzero(n_in_zone)
    return Urn(
        group=factors[0],
        zone=factors[1],
        earlier_in_zone=factors[2].astype(float),
        n_in_zone=n_in_zone[factors],
        earlier=np.arange(longest + 1, dtype=float),
        n=n_above(totals).astype(float),
    )


def observe(records: Urn, non_dominant_logit: Array, centre_logit: Array, phi: Array) -> None:
    """Add the Dirichlet-multinomial likelihood. The logits are each factor's, against dominant."""
    non_dominant, centre = pt.exp(non_dominant_logit), pt.exp(centre_logit)
    odds = pt.where(
        pt.eq(records.zone, 0), 1, pt.where(pt.eq(records.zone, 1), non_dominant, centre)
    )
    share = odds / (1 + non_dominant + centre)
    pm.Potential(
        "zones",
        pt.sum(records.n_in_zone * pt.log(phi * share + records.earlier_in_zone))
        - pt.sum(records.n * pt.log(phi + records.earlier)),
    )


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


def centre_offset_by_source(centre_offset: Array) -> Array:
    return pt.concatenate([pt.zeros(1), centre_offset])
