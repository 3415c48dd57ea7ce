"""Draws as rows of the long table that every fit returns."""

from typing import Any

import numpy as np
import pyarrow as pa

from spotkick.bayes.interface import Estimate
from spotkick.bayes.schema import SCHEMA

PUBLISHED_DRAWS = 1000
QUANTILES = {"lower": 0.025, "median": 0.5, "upper": 0.975}


def published(draws: np.ndarray) -> np.ndarray:
    """Evenly spaced draws: the same positions for every quantity, so that they stay paired."""
    n_kept = min(len(draws), PUBLISHED_DRAWS)
    return draws[np.arange(n_kept) * len(draws) // n_kept]


def rows(length: int, /, **columns: Any) -> pa.Table:
    """Rows from arrays and repeated scalars. Columns left out are NULL."""

    def column(field: pa.Field) -> pa.Array:
        value = columns.get(field.name)
        if isinstance(value, np.ndarray | pa.Array):
            return pa.array(value, field.type)
        return pa.repeat(pa.scalar(value, field.type), length)

    return pa.table([column(field) for field in SCHEMA], schema=SCHEMA)


def summarise(estimate: Estimate, **columns: Any) -> pa.Table:
    draws = estimate.draws.reshape(len(estimate.draws), -1)
    ordered = np.array(draws.T, np.float32, order="C")
    ordered.sort(axis=1)  # several times faster than np.quantile's partition
    n_labels, n_draws = ordered.shape
    for name, level in QUANTILES.items():
        below, weight = divmod(level * (n_draws - 1), 1)
        columns[name] = (1 - weight) * ordered[:, int(below)].astype(float)
        columns[name] += weight * ordered[:, int(below) + 1].astype(float)
    if estimate.keep_draws:
        kept = np.array(published(draws).T, np.float32, order="C")
        offsets = np.arange(0, kept.size + 1, kept.shape[1], dtype=np.int32)
        columns["draws"] = pa.ListArray.from_arrays(offsets, kept.ravel())
    return rows(
        n_labels,
        quantity=estimate.quantity,
        label=estimate.labels,
        foot=estimate.foot,
        mean=ordered.mean(axis=1, dtype=float),
        sd=ordered.std(axis=1, ddof=1).astype(float),
        prob_positive=(ordered > 0).mean(axis=1),
        **columns,
    )
