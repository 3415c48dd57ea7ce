"""Where takers put it.

A taker's counts over (dominant, non-dominant, centre) are Dirichlet-multinomial around a global
split, with concentration phi, so his next kick is (phi * split + counts) / (phi + kicks).

That is the same as two Beta-binomials: centre or side, and then which side. Sources draw the
centre differently, which changes the first alone. So each but the reference has its own offset on
the centre's log-odds, and its own multiple of phi there.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd

from spotkick.bayes import zones
from spotkick.bayes.interface import Draws, Estimate, Problem, chunks
from spotkick.bayes.priors import (
    VAGUE_CONCENTRATION,
    VAGUE_INTERCEPT,
    LogNormal,
    Normal,
    Parameters,
    Priors,
)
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
    name: {**SPLIT_PRIORS[name], "phi": phi, "centre_phi_ratio": LogNormal(1, 1, dims="source")}
    for name, phi in (("informed", LogNormal(30, 0.6)), ("vague", VAGUE_CONCENTRATION))
}


class Data(NamedTuple):
    centre_or_side: zones.Urn
    which_side: zones.Urn


class Records(NamedTuple):
    taker_id: np.ndarray
    source: np.ndarray
    counts: np.ndarray


def prepare(counts: pd.DataFrame) -> Problem:
    """`counts` has taker_id, source, is_reference and a column a zone."""
    source, others = zones.sources(counts)
    records = Records(counts["taker_id"].to_numpy(), source, counts[list(ZONES)].to_numpy(int))
    sides, centre = records.counts[:, :2], records.counts[:, 2]
    return Problem(
        data=Data(
            centre_or_side=zones.urn(np.column_stack([centre, sides.sum(axis=1)]), source),
            which_side=zones.urn(sides, np.zeros_like(source)),
        ),
        coords={"source": others},
        n_rows=int(records.counts.sum()),
        context=records,
    )


def define(data: Data, parameters: Parameters) -> None:
    dominant, non_dominant, centre = zones.concentrations(
        parameters["phi"] * zones.by_source(1, parameters["centre_phi_ratio"]),
        parameters["non_dominant_logit"],
        parameters["centre_logit"] + zones.by_source(0, parameters["centre_offset"]),
    )
    zones.observe("centre_or_side", data.centre_or_side, [centre, dominant + non_dominant])
    # Every record here is in group 0, so all sources share the reference's concentrations.
    zones.observe("which_side", data.which_side, [dominant, non_dominant])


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
