"""Fit one model to one data set: sample until converged, then summarise."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from spotkick.bayes.convergence import Convergence, assess
from spotkick.bayes.density import density
from spotkick.bayes.interface import Draws, Estimate, Model, Problem
from spotkick.bayes.priors import Prior, Priors
from spotkick.bayes.sampling import Effort, Run, sample
from spotkick.bayes.settings import Settings
from spotkick.bayes.summaries import rows, summarise

WARMUP = 200
# The first try and two retries: (multiple of warm-up and draws, target acceptance, added depth).
ATTEMPTS = ((1, 0.8, 0), (2, 0.95, 2), (4, 0.99, 3))
# A retry's further draws are thinned to this many a chain, so that it needs no more memory.
RECORDED_DRAWS = 1000


@dataclass(frozen=True)
class Posterior:
    run: Run
    convergence: Convergence
    attempts: int
    seconds: float


def posterior(
    model: Model, problem: Problem, settings: Settings, log: Callable[[str], None]
) -> Posterior:
    """The first run that converges, or else the last one tried."""
    priors = model.PRIORS[settings.priors]
    target = density(model, problem, priors)
    seconds = 0.0
    for attempt, (multiple, target_accept, depth) in enumerate(ATTEMPTS, start=1):
        draws = multiple * settings.draws
        thin = max(1, draws // max(settings.draws, RECORDED_DRAWS))
        log(f"sampling {draws:,} draws a chain on {problem.n_rows:,} rows")
        effort = Effort(multiple * WARMUP, draws, thin, target_accept, problem.max_depth + depth)
        run = sample(target, effort, settings.seed, log)
        seconds += run.seconds
        convergence = assess(
            {name: x for name, x, _ in _parameters(run.draws, problem, priors, reported=True)},
            [x for name, x in run.draws.items() if name not in priors],
            run.divergences / run.n_transitions,
        )
        if not convergence.faults() or attempt == len(ATTEMPTS):
            return Posterior(run, convergence, attempt, seconds)
        log(f"trying again, as {'; '.join(convergence.faults())}")
        del run  # its draws may take gigabytes
    raise AssertionError("the last attempt returns")


def fit(model: Model, problem: Problem, settings: Settings, log: Callable[[str], None]) -> pa.Table:
    """The fit's long table. Without convergence it is one row, which carries an `error`."""
    result = posterior(model, problem, settings, log)
    run, convergence = result.run, result.convergence
    verdict = rows(
        1,
        kind="fit",
        error="; ".join(convergence.faults()) or None,
        n_rows=problem.n_rows,
        r_hat=max(convergence.r_hat.values()),
        ess_bulk=min(convergence.ess_bulk.values()),
        max_effect_r_hat=max(convergence.effect_r_hat, default=None),
        divergences=run.divergences,
        n_draws=run.n_transitions,
        attempts=result.attempts,
        sampling_seconds=result.seconds,
    )
    if convergence.faults():
        return verdict
    log(f"converged after {result.seconds:.1f} s of sampling")

    tables = [verdict]
    for name, draws, prior in _parameters(run.draws, problem, model.PRIORS[settings.priors]):
        tables.append(
            summarise(
                Estimate(name, draws, keep_draws=True),
                kind="parameter",
                prior_mean=prior.mean,
                prior_sd=prior.sd,
                r_hat=convergence.r_hat.get(name),
                ess_bulk=convergence.ess_bulk.get(name),
            )
        )
    for estimate in model.estimates(run.draws, problem, np.random.default_rng(settings.seed)):
        tables.append(summarise(estimate, kind="estimate"))
    return pa.concat_tables(tables)


def _parameters(
    draws: Draws, problem: Problem, priors: Priors, *, reported: bool = False
) -> Iterator[tuple[str, np.ndarray, Prior]]:
    """Each scalar parameter; a vector's elements are named `vector[label]`."""
    for name, prior in priors.items():
        if reported and name in problem.absent:
            continue
        if dim := getattr(prior, "dims", None):
            for label, column in zip(problem.coords[dim], draws[name].T, strict=True):
                yield f"{name}[{label}]", column, prior
        else:
            yield name, draws[name], prior
