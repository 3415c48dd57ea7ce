"""The work that a job does when its result is not in the cache."""

import pyarrow as pa

from spotkick.bayes.fit import fit
from spotkick.bayes.interface import priors_of
from spotkick.bayes.schema import rows
from spotkick.bayes.summaries import summaries
from spotkick.bayes.walk_forward import walk_forward
from spotkick.fitting import cache
from spotkick.fitting.jobs import Job
from spotkick.fitting.stored_fit import StoredFit, model_named, problem_of

# A held-out prediction is a mean, and this many draws put it within a fifth of a point.
PREDICTING_DRAWS = 500


def summarised(job: Job) -> pa.Table:
    """The fit's long table. Without convergence it is one row, which carries an `error`."""
    model = model_named(job.model)
    inputs = {name: job.share_of(table) for name, table in job.inputs.items()}
    result = fit(model, problem_of(model, inputs), job.settings, job.log)
    stored = StoredFit(job.settings, inputs, result.posterior, result.run.statistics, result.error)
    stored.write(job.draws_file)
    if result.error:
        return _failure(job, result.error)
    job.log(f"converged after {result.seconds:.1f} s of sampling")
    return pa.concat_tables(summaries(model, result, priors_of(model, job.settings)))


def predicted(job: Job, held_out: pa.Table) -> pa.Table:
    """The chance of each row that is asked about, or else one row with an `error`."""
    model = model_named(job.model)
    if not cache.holds(job.draws_file):
        inputs = {name: job.share_of(table) for name, table in job.inputs.items()}
        result = fit(model, problem_of(model, inputs), job.settings, job.log)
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
