"""Fit one model to one data set: sample until converged."""

from collections.abc import Callable
from dataclasses import dataclass, replace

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
# With this many effects posteriors are narrow, so half the draws give less Monte Carlo error than
# small data has with all, and are tried first. Under 500 a chain would fail on R-hat.
MANY_EFFECTS, FEWEST_DRAWS, SHORT_WARMUP = 10_000, 500, 150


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
    seconds, efforts = 0.0, _efforts(settings.draws, target.size, problem.max_depth)
    for attempt, effort in enumerate(efforts, start=1):
        log(f"sampling {effort.draws:,} draws a chain on {problem.n_rows:,} rows")
        run = sample(target, effort, settings.seed, log)
        seconds += run.seconds
        posterior = Posterior(run.draws, target.dims, problem, settings.seed)
        convergence = assess(
            {name: x for name, x, _ in parameters(posterior, informed)},
            [x for name, x in run.draws.items() if name in target.dims and name not in priors],
            run.divergences / run.n_transitions,
        )
        if not convergence.faults() or attempt == len(efforts):
            return Fit(posterior, run, convergence, attempt, seconds)
        log(f"trying again, as {'; '.join(convergence.faults())}")
        del run, posterior  # their draws may take gigabytes
    raise AssertionError("the last attempt returns")


def _efforts(draws: int, n_effects: int, max_depth: int) -> list[Effort]:
    def thin(n_draws: int) -> int:
        return max(1, n_draws // max(draws, RECORDED_DRAWS))

    efforts = [
        Effort(times * WARMUP, times * draws, thin(times * draws), accept, max_depth + depth)
        for times, accept, depth in ATTEMPTS
    ]
    if n_effects >= MANY_EFFECTS and draws >= 2 * FEWEST_DRAWS:
        return [replace(efforts[0], warmup=SHORT_WARMUP, draws=draws // 2), *efforts]
    return efforts
