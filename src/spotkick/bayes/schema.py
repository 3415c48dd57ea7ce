"""The one long table that every fit returns. `kind` says which columns a row fills."""

from typing import Any

import numpy as np
import pyarrow as pa

SCHEMA = pa.schema(
    {
        "kind": pa.string(),  # "fit", "parameter", "estimate" or "check"
        # Parameters, estimates, and a check's replicates
        "quantity": pa.string(),
        "label": pa.string(),
        "foot": pa.string(),
        "mean": pa.float64(),
        "sd": pa.float64(),
        "lower": pa.float64(),
        "median": pa.float64(),
        "upper": pa.float64(),
        "prob_positive": pa.float64(),
        "draws": pa.list_(pa.float32()),
        # Parameters
        "prior_mean": pa.float64(),
        "prior_sd": pa.float64(),
        # Parameters that the data speaks to, and the worst of them for the fit
        "r_hat": pa.float64(),
        "ess_bulk": pa.float64(),
        # Checks
        "observed": pa.float64(),
        "p_value": pa.float64(),
        # The fit
        "error": pa.string(),
        "n_rows": pa.int64(),
        "max_effect_r_hat": pa.float64(),
        "divergences": pa.int64(),
        "n_draws": pa.int64(),
        "attempts": pa.int64(),
        "sampling_seconds": pa.float64(),
    }
)


def rows(length: int, /, **columns: Any) -> pa.Table:
    """Rows from arrays and repeated scalars. Columns left out are NULL."""

    def column(field: pa.Field) -> pa.Array:
        value = columns.get(field.name)
        if isinstance(value, np.ndarray | pa.Array):
            return pa.array(value, field.type)
        return pa.repeat(pa.scalar(value, field.type), length)

    return pa.table([column(field) for field in SCHEMA], schema=SCHEMA)
