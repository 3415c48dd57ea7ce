"""Where takers put it.

A taker's counts over (dominant, non-dominant, centre) are Dirichlet-multinomial around a global
split, with concentration phi, so his next kick is (phi * split + counts) / (phi + kicks).
Sources draw the centre differently: each but the reference has an offset on its log-odds.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd

from spotkick.bayes import zones
from spotkick.bayes.interface import Draws, Estimate, Parameters, Problem, chunks
from spotkick.bayes.priors import VAGUE_CONCENTRATION, VAGUE_INTERCEPT, LogNormal, Normal, Priors
from spotkick.bayes.zones import ZONES

SPLIT_PRIORS: dict[str, Priors] = {
    "informed": {
        "non_dominant_logit": Normal(-0.27, 0.3),
        "centre_logit": Normal(-1.49, 0.6),
        "centre_offset": Normal(0, 1, dims="source"),
    },
    "vague": {
        "non_dominant_logit": VAGUE_INTERCEPT,
        "centre_logit": VAGUE_INTERCEPT,
        "centre_offset": Normal(0, 5, dims="source"),
    },
}
PRIORS: dict[str, Priors] = {
    "informed": {**SPLIT_PRIORS["informed"], "phi": LogNormal(30, 0.6)},
    "vague": {**SPLIT_PRIORS["vague"], "phi": VAGUE_CONCENTRATION},
}


class Records(NamedTuple):
    taker_id: np.ndarray
    source: np.ndarray
    counts: np.ndarray


def prepare(counts: pd.DataFrame) -> Problem:
    """`counts` has taker_id, source, is_reference and a column a zone."""
    source, others = zones.sources(counts)
    records = Records(counts["taker_id"].to_numpy(), source, counts[list(ZONES)].to_numpy(int))
    return Problem(
        data=zones.urn(records.counts, source, 1 + len(others)),
        coords={"source": others},
        n_rows=int(records.counts.sum()),
        context=records,
    )


def define(records: zones.Urn, parameters: Parameters) -> None:
    offset = zones.centre_offset_by_source(parameters["centre_offset"])[records.group]
    centre_logit = parameters["centre_logit"] + offset
    zones.observe(records, parameters["non_dominant_logit"], centre_logit, parameters["phi"])


def estimates(draws: Draws, problem: Problem, rng: np.random.Generator) -> Iterator[Estimate]:
    shares, phi = zones.split(draws["non_dominant_logit"], draws["centre_logit"]), draws["phi"]
    for z, zone in enumerate(ZONES):
        yield Estimate(f"share_{zone}", shares[:, z])

    counts = _on_reference_scale(problem.context, draws["centre_offset"].mean(axis=0))
    yield from zones.preferences(shares, phi, counts, rng)
    n_kicks, takers = counts.sum(axis=1).to_numpy(), counts.index.to_numpy()
    for part in chunks(len(takers)):
        weight = n_kicks[part] / (n_kicks[part] + phi[:, None])
        yield Estimate("own_record_weight", weight, takers[part])


def _on_reference_scale(records: Records, centre_offset: np.ndarray) -> pd.DataFrame:
    """Each taker's counts as the reference source would have drawn them, in expectation.

    A source with a wider centre hands the surplus share of its centre kicks to the sides; one
    with a narrower centre hands a share of its side kicks to the centre.
    """
    counts = records.counts.astype(float)
    for source, offset in enumerate(centre_offset, start=1):
        rows = records.source == source
        totals = counts[rows].sum(axis=0) + 0.5
        here = totals / totals.sum()
        reference = here * [1, 1, np.exp(-offset)]
        reference /= reference.sum()
        staying = np.minimum(1, reference / here)
        arriving = np.maximum(0, reference - here)
        moved = counts[rows] @ (1 - staying)
        counts[rows] = counts[rows] * staying + np.outer(moved, arriving / (arriving.sum() or 1))
    return pd.DataFrame(counts, columns=ZONES).groupby(records.taker_id).sum()
