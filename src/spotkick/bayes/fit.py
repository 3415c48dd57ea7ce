"""Fit one model to one data set: sample until converged."""

from collections.abc import Callable
from dataclasses import dataclass

from spotkick.bayes.convergence import Convergence, assess
from spotkick.bayes.engine.density import density
from spotkick.bayes.engine.sampling import Effort, Run, sample
from spotkick.bayes.interface import Model, Problem, priors_of
from spotkick.bayes.posterior import Posterior, parameters
from spotkick.bayes.settings import Settings

WARMUP = 200
# The first try and two retries: (multiple of warm-up and draws, target acceptance, added depth).
ATTEMPTS = ((1, 0.8, 0), (2, 0.95, 2), (4, 0.99, 3))
# A retry's further draws are thinned to this many a chain, so that it needs no more memory.
RECORDED_DRAWS = 1000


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


def fit(model: Model, problem: Problem, settings: Settings, log: Callable[[str], None]) -> Fit:
    """The first run that converges, or else the last one tried."""
    priors = priors_of(model, settings)
    informed = {name: prior for name, prior in priors.items() if name not in problem.absent}
    target = density(model, problem, priors)
    seconds = 0.0
    for attempt, (multiple, target_accept, depth) in enumerate(ATTEMPTS, start=1):
        draws = multiple * settings.draws
        thin = max(1, draws // max(settings.draws, RECORDED_DRAWS))
        log(f"sampling {draws:,} draws a chain on {problem.n_rows:,} rows")
        effort = Effort(multiple * WARMUP, draws, thin, target_accept, problem.max_depth + depth)
        run = sample(target, effort, settings.seed, log)
        seconds += run.seconds
        posterior = Posterior(run.draws, target.dims, problem, settings.seed)
        convergence = assess(
            {name: x for name, x, _ in parameters(posterior, informed)},
            [x for name, x in run.draws.items() if name in target.dims and name not in priors],
            run.divergences / run.n_transitions,
        )
        if not convergence.faults() or attempt == len(ATTEMPTS):
            return Fit(posterior, run, convergence, attempt, seconds)
        log(f"trying again, as {'; '.join(convergence.faults())}")
        del run, posterior  # their draws may take gigabytes
    raise AssertionError("the last attempt returns")
