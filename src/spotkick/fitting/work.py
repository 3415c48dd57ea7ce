"""The work that a job does when its result is not in the cache."""

from collections.abc import Callable, Iterator, Mapping

import pyarrow as pa

from spotkick.bayes.fit import Fit, fit
from spotkick.bayes.interface import priors_of
from spotkick.bayes.schema import rows
from spotkick.bayes.summaries import summaries
from spotkick.bayes.walk_forward import walk_forward
from spotkick.fitting import cache
from spotkick.fitting.jobs import HELD_OUT, Job
from spotkick.fitting.stored_fit import StoredFit, model_named, problem_of

type Inputs = Mapping[str, pa.Table]
type Log = Callable[[str], None]

# A held-out prediction is a mean, and this many draws put it within a fifth of a point.
PREDICTING_DRAWS = 500


def do(job: Job, inputs: Inputs, log: Log) -> None:
    """Stores the job's result. Without convergence that is one row, which carries an `error`."""
    past = {name: table for name, table in inputs.items() if name != HELD_OUT}
    if HELD_OUT in inputs:
        result = _predicted(job, past, inputs[HELD_OUT], log)
    else:
        result = _summarised(job, past, log)
    cache.store(job.result_file, {"result.parquet": result})


def _fitted(job: Job, inputs: Inputs, log: Log) -> Fit:
    model = model_named(job.model)
    return fit(model, problem_of(model, inputs), job.settings, log)


def _summarised(job: Job, inputs: Inputs, log: Log) -> pa.Table | Iterator[pa.Table]:
    model, result = model_named(job.model), _fitted(job, inputs, log)
    stored = StoredFit(job.settings, inputs, result.posterior, result.run.statistics, result.error)
    stored.write(job.draws_file)
    if result.error:
        return _failure(job, result.error)
    log(f"converged after {result.seconds:.1f} s of sampling")
    return summaries(model, result, priors_of(model, job.settings))


def _predicted(job: Job, inputs: Inputs, held_out: pa.Table, log: Log) -> pa.Table:
    """The chance of each row that is asked about."""
    model = model_named(job.model)
    if not cache.holds(job.draws_file):
        result = _fitted(job, inputs, log)
        posterior = result.posterior.thinned(PREDICTING_DRAWS)
        StoredFit(job.settings, inputs, posterior, {}, result.error).write(job.draws_file)
        del result, posterior
    # Always from the file, so that the numbers do not depend on what was built before.
    job.draws_file.touch()
    stored = StoredFit.read(job.draws_file, model)
    if stored.error:
        return _failure(job, stored.error)
    chances = walk_forward(model, stored.posterior, held_out.to_pandas(date_as_object=False))
    predictions = held_out.select(["case_id", "event"]).append_column("probability", [chances])
    return predictions.filter(held_out["asked_on"].is_valid())


def _failure(job: Job, error: str) -> pa.Table:
    advice = ", or use priors: informed" if job.settings.priors == "vague" else ""
    return rows(1, error=f"{job.name} {error}. Raise the setting draws{advice}.")
