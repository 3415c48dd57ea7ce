"""Sources that draw the centre differently: the part that the two placement models share."""

import numpy as np
import pandas as pd
import pytensor.tensor as pt

from spotkick.bayes.interface import Array, Problem
from spotkick.bayes.models.parts import zones
from spotkick.bayes.posterior import Posterior
from spotkick.bayes.priors import VAGUE_INTERCEPT, Normal, Priors

PRIORS: dict[str, Priors] = {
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


def prepare(counts: pd.DataFrame) -> Problem:
    """`counts` has taker_id, source, is_reference and a column a zone. The reference is group 0."""
    taker, takers = pd.factorize(counts["taker_id"], sort=True)
    others = np.array(sorted(set(counts["source"][~counts["is_reference"]])), object)
    data = zones.counts_of(counts, taker, pd.Index(others).get_indexer(counts["source"]) + 1)
    return Problem(
        data=data,
        coords={
            "record": np.arange(len(counts)),
            "taker": np.asarray(takers, object),
            "source": others,
        },
        n_rows=int(data.n_kicks.sum()),
        context=counts,
    )


def by_source(of_reference: float, of_others: Array) -> Array:
    # Joining or assigning to a slice would take numba seconds more to compile.
    others = pt.arange(of_others.size) + 1
    return pt.full(of_others.size + 1, float(of_reference))[others].set(of_others)


def centre_offsets(sources: np.ndarray, posterior: Posterior) -> np.ndarray:
    """A row a source. One that the fit never saw is taken to draw it as the reference does."""
    return posterior.effect("centre_offset", sources, sd=0)
