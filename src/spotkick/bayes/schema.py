"""The one long table that every fit returns. `kind` says which columns a row fills."""

import pyarrow as pa

SCHEMA = pa.schema(
    {
        "kind": pa.string(),  # "fit", "parameter" or "estimate"
        # Parameters and estimates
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
