"""Fit one model to one data set: sample until converged and precise enough, and no longer."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from time import perf_counter
from typing import Any

from spotkick.bayes.convergence import Convergence, assess, monte_carlo_error
from spotkick.bayes.engine.density import Density, density
from spotkick.bayes.engine.run import Run
from spotkick.bayes.engine.sampling import Effort, sample
from spotkick.bayes.interface import Model, priors_of
from spotkick.bayes.posterior import KEPT_DRAWS, Posterior, parameters
from spotkick.bayes.problem import Problem
from spotkick.bayes.settings import CHAINS, Settings

WARMUP = 150
# The first try and two retries: (multiple of warm-up and draws, target acceptance, added depth).
ATTEMPTS = ((1, 0.8, 0), (2, 0.95, 2), (4, 0.99, 3))
# A retry's further draws are thinned to this many a chain, so that it needs no more memory.
RECORDED_DRAWS = 1000
# The shares of its draws at which a run may stop.
STOPS = (0.4, 0.5, 0.65, 0.8, 1)
MAX_MONTE_CARLO_ERROR = 0.002
# With fewer, exact Normal steps grow to half an orbit, and a chain only flips from side to side.
FEWEST_FOR_EXACT_NORMAL = 300


@dataclass(frozen=True)
class Fit:
    posterior: Posterior
    run: Run
    convergence: Convergence
    attempts: int
    seconds: float

    @property
    def error(self) -> str | None:
        faults = "; ".join(self.convergence.faults())
        return f"did not converge in {self.attempts} tries: {faults}" if faults else None


def fit(
    model: Model,
    problem: Problem,
    settings: Settings,
    log: Callable[[str], None],
    max_error: float | None = MAX_MONTE_CARLO_ERROR,
) -> Fit:
    """The first run that converges, or else the last one tried.

    A run stops early only if the chances that the model watches are within any `max_error` too.
    """
    priors = priors_of(model, settings)
    target = density(model, problem, priors)
    informed = {name: prior for name, prior in priors.items() if name not in problem.absent}

    def posterior_of(draws: Any) -> Posterior:
        return Posterior(draws, target.dims, problem, settings.seed)

    def judged(run: Run, is_last: bool) -> Convergence | None:
        """None for a run that must go on. The effects take longest to judge, so they come last."""
        posterior, share = posterior_of(run.glance()), run.divergences / run.n_transitions
        scalars = {name: draws for name, draws, _ in parameters(posterior, informed)}
        if not is_last and (
            not _is_precise(model, posterior, max_error) or assess(scalars, [], share).faults()
        ):
            return None
        found = assess(scalars, [posterior[x] for x in target.dims if x not in priors], share)
        return found if is_last or not found.faults() else None

    started = perf_counter()
    for attempt, effort in enumerate(_efforts(settings.draws, problem, target), start=1):
        log(f"sampling up to {effort.stops[-1]:,} draws a chain on {problem.n_rows:,} rows")
        with closing(sample(target, effort, settings.seed, log)) as runs:
            for stop in effort.stops:
                run = next(runs)
                if convergence := judged(run, is_last=stop == effort.stops[-1]):
                    break
        assert convergence
        if not convergence.faults() or attempt == len(ATTEMPTS):
            seconds = perf_counter() - started
            return Fit(posterior_of(run.take_draws()), run, convergence, attempt, seconds)
        log(f"trying again, as {'; '.join(convergence.faults())}")
        del run  # its draws may take gigabytes
    raise AssertionError("the last attempt returns")


def _is_precise(model: Model, posterior: Posterior, max_error: float | None) -> bool:
    return max_error is None or (
        hasattr(model, "watched") and monte_carlo_error(model.watched(posterior)) <= max_error
    )


def _efforts(draws: int, problem: Problem, target: Density) -> Iterator[Effort]:
    suits_exact_normal = problem.is_near_normal and target.size >= FEWEST_FOR_EXACT_NORMAL
    for times, accept, depth in ATTEMPTS:
        thin = max(1, times * draws // max(draws, RECORDED_DRAWS))
        *early, last = (round(share * times * draws) for share in STOPS)
        yield Effort(
            warmup=times * WARMUP,
            stops=[*(stop for stop in early if CHAINS * (stop // thin) >= KEPT_DRAWS), last],
            thin=thin,
            target_accept=accept,
            max_depth=problem.max_depth + depth,
            # The last try assumes nothing.
            is_exact_normal=suits_exact_normal and times < ATTEMPTS[-1][0],
        )
