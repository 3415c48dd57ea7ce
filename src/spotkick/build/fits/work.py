"""What a worker process does: compile a model, or do a job whose result is not in the cache."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

import pyarrow as pa

from spotkick.bayes.engine.density import density
from spotkick.bayes.engine.native.callbacks import callbacks
from spotkick.bayes.examples import example_of
from spotkick.bayes.fit import fit
from spotkick.bayes.interface import priors_of
from spotkick.bayes.schema import rows
from spotkick.bayes.settings import Form
from spotkick.bayes.summaries import summaries
from spotkick.bayes.walk_forward import walk_forward
from spotkick.build.fits import cache
from spotkick.build.fits.jobs import HELD_OUT, LABELS, Job, Tables
from spotkick.build.fits.stored_fit import StoredFit, model_named, problem_of

type Log = Callable[[str], None]

# A held-out prediction is a mean, and this many draws put it within a fifth of a point.
PREDICTING_DRAWS = 500


def compile_ahead(name: str, form: Form) -> None:
    """A model that has outgrown its example, or has none, is compiled by its first job."""
    callbacks()
    with suppress(LookupError):
        model = model_named(name)
        density(model, model.prepare(**example_of(name)), priors_of(model, form))


def do(job: Job, inputs: Tables, log: Log) -> None:
    """Stores the job's result. Without convergence that is one row, which carries an `error`."""
    tables = (_predicted if job.predicts else _summarised)(job, inputs, log)
    cache.write_result(job.result_file, (_labelled(job, table) for table in tables))


def _summarised(job: Job, inputs: Tables, log: Log) -> Iterable[pa.Table]:
    model = model_named(job.model)
    problem, settings = problem_of(model, inputs), job.settings
    if not problem.n_rows and len(inputs.get("training", ())):
        # With no match kick, a vague prior would leave training nothing to be set against.
        settings = replace(settings, priors="informed")
    result = fit(model, problem, settings, log)
    if result.error:
        return [rows(1, kind="fit", attempts=result.attempts, error=_advice(job, result.error))]
    log(f"converged after {result.seconds:.1f} s of sampling")
    stored = StoredFit(settings, inputs, result.posterior, result.run.statistics, None)
    stored.write(job.draws_file)
    return summaries(model, result, priors_of(model, settings))


def _predicted(job: Job, inputs: Tables, log: Log) -> Iterable[pa.Table]:
    """The chance of each row that is asked about. There is no past if it was fitted before."""
    model, held_out = model_named(job.model), inputs[HELD_OUT]
    if past := {name: table for name, table in inputs.items() if name != HELD_OUT}:
        result = fit(model, problem_of(model, past), job.settings, log, max_error=None)
        posterior = result.posterior.thinned(PREDICTING_DRAWS)
        StoredFit(job.settings, past, posterior, {}, result.error).write(job.draws_file)
        del result, posterior
    # Always from the file, so that the numbers do not depend on what was built before.
    stored = StoredFit.read(job.draws_file, model)
    if stored.error:
        return [pa.table({"error": [_advice(job, stored.error)]})]
    chances = walk_forward(model, stored.posterior, held_out.to_pandas(date_as_object=False))
    predictions = held_out.select(["case_id", "event"]).append_column("probability", [chances])
    predictions = predictions.append_column("error", pa.nulls(len(chances), pa.string()))
    return [predictions.filter(held_out["asked_on"].is_valid())]


def _labelled(job: Job, table: pa.Table) -> pa.Table:
    for name in LABELS:
        table = table.append_column(name, pa.repeat(getattr(job, name), len(table)))
    return table


def _advice(job: Job, error: str) -> str:
    advice = ", or use priors: informed" if job.settings.priors == "vague" else ""
    return f"{job.name} {error}. Raise the setting draws{advice}."
