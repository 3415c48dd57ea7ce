"""A fit as rows of the long table that every model returns."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import pyarrow as pa

from spotkick.bayes.checks import replicated
from spotkick.bayes.fit import Fit
from spotkick.bayes.interface import Estimate, Model
from spotkick.bayes.posterior import KEPT_DRAWS, evenly, kept_log_odds, parameters
from spotkick.bayes.priors import Priors
from spotkick.bayes.schema import rows

QUANTILES = {"lower": 0.025, "median": 0.5, "upper": 0.975}


def summaries(model: Model, fit: Fit, priors: Priors) -> Iterator[pa.Table]:
    posterior, convergence = fit.posterior, fit.convergence
    yield rows(
        1,
        kind="fit",
        n_rows=posterior.problem.n_rows,
        r_hat=max(convergence.r_hat.values()),
        ess_bulk=min(convergence.ess_bulk.values()),
        max_effect_r_hat=max(convergence.effect_r_hat, default=None),
        divergences=fit.run.divergences,
        n_draws=fit.run.n_transitions,
        attempts=fit.attempts,
        sampling_seconds=fit.seconds,
    )
    for name, draws, prior in parameters(posterior, priors):
        yield summarise(
            Estimate(name, draws, keep_draws=True),
            kind="parameter",
            prior_mean=prior.mean,
            prior_sd=prior.sd,
            r_hat=convergence.r_hat.get(name),
            ess_bulk=convergence.ess_bulk.get(name),
        )
    with ThreadPoolExecutor(1) as another_core:
        checks = another_core.submit(lambda: list(replicated(model, posterior, priors)))
        for estimate in model.estimates(posterior):
            yield summarise(estimate, kind="estimate")
    for name, observed, replicates in checks.result():
        above = np.mean(replicates > observed) + np.mean(replicates == observed) / 2
        yield summarise(Estimate(name, replicates), kind="check", observed=observed, p_value=above)


def summarise(estimate: Estimate, **columns: Any) -> pa.Table:
    draws = np.atleast_2d(estimate.draws)
    ordered = np.array(draws, np.float32, order="C")
    ordered.sort(axis=1)  # several times faster than np.quantile's partition
    n_labels, n_draws = ordered.shape
    for name, level in QUANTILES.items():
        below, weight = divmod(level * (n_draws - 1), 1)
        columns[name] = (1 - weight) * ordered[:, int(below)].astype(float)
        columns[name] += weight * ordered[:, int(below) + 1].astype(float)
    if estimate.keep_draws:
        if estimate.quantity.endswith(("intercept", "_term", "_effect")):
            kept = kept_log_odds(draws)
        else:
            kept = np.array(evenly(draws, KEPT_DRAWS), np.float32, order="C")
        offsets = np.arange(0, kept.size + 1, kept.shape[1], dtype=np.int32)
        columns["draws"] = pa.ListArray.from_arrays(offsets, kept.ravel())
    not_positive = np.array([row.searchsorted(np.float32(0), "right") for row in ordered])
    # Measured from the median, single precision is enough.
    ordered -= columns["median"].astype(np.float32)[:, None]
    offset, squares = ordered.mean(axis=1), np.einsum("ij,ij->i", ordered, ordered).astype(float)
    return rows(
        n_labels,
        quantity=estimate.quantity,
        label=estimate.labels,
        foot=estimate.foot,
        mean=columns["median"] + offset,
        sd=np.sqrt((squares - n_draws * offset**2).clip(0) / (n_draws - 1)),
        prob_positive=(n_draws - not_positive) / n_draws,
        **columns,
    )
