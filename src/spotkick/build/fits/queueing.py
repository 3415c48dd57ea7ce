"""What the dbt models of fits call. They only queue jobs, and so keep none of dbt's threads."""

from collections.abc import Iterator, Mapping

import pyarrow as pa
from dbt.adapters.events.logging import AdapterLogger
from duckdb import DuckDBPyRelation

from spotkick.build.fits import cache, jobs
from spotkick.build.fits.jobs import HELD_OUT, Job
from spotkick.build.fits.worker_process import cannot_use
from spotkick.build.fits.workers import WORKERS
from spotkick.files import archive
from spotkick.files.fingerprints import fingerprint

# A fit is not given these columns, so it does not run again when they alone change.
BOOKKEEPING = ["kick_id", "shootout_id", "is_held_out", "asked_on", "known_on"]

type Inputs = Mapping[str, DuckDBPyRelation]

logger = AdapterLogger("spotkick")


def fit_each(model: str, fit_settings: DuckDBPyRelation, **inputs: DuckDBPyRelation) -> pa.Table:
    """Queues a fit of `model` to all the kicks of each population. Gives a row a job."""
    return _queued(model, fit_settings, _fitted_rows(inputs, "fold = 'all'"))


def predict_each(
    model: str,
    fit_settings: DuckDBPyRelation,
    held_out: DuckDBPyRelation,
    **inputs: DuckDBPyRelation,
) -> pa.Table:
    """Queues a fit to the past of each backtest fold, to predict that fold's `held_out` rows."""
    pasts = _fitted_rows(inputs, "fold != 'all' and not is_held_out")
    return _queued(model, fit_settings, {**pasts, HELD_OUT: held_out})


def _fitted_rows(inputs: Inputs, condition: str) -> Inputs:
    kept = f"columns(lambda name: name not in {BOOKKEEPING})"
    return {name: rows.filter(condition).project(kept) for name, rows in inputs.items()}


def _queued(model: str, fit_settings: DuckDBPyRelation, inputs: Inputs) -> pa.Table:
    found = list(_jobs_of(model, fit_settings, inputs))
    for job in found:
        if not job.is_done:
            needed = [HELD_OUT] if job.predicts and archive.holds(job.draws_file) else inputs
            shares = {f"{name}.parquet": _share_of(job, inputs[name]) for name in needed}
            try:
                archive.store(job.inputs_file, shares)
            except OSError as error:
                WORKERS.give_up(job, cannot_use(job, error))
                break
            WORKERS.queue(job, logger.info)
    return pa.Table.from_pylist([job.as_row() for job in found], jobs.SCHEMA)


def _jobs_of(model: str, fit_settings: DuckDBPyRelation, inputs: Inputs) -> Iterator[Job]:
    """One for each population and fold in the first input, that has rows to predict if any has."""
    [row] = fit_settings.to_arrow_table().to_pylist()
    settings, warehouse = jobs.settings_and_warehouse(row)
    contents = {name: _digests(rows) for name, rows in inputs.items()}
    asked = contents.pop(HELD_OUT, None)
    for key, (n_rows, _) in sorted(next(iter(contents.values())).items()):
        fitted = [found.get(key) for found in contents.values()]
        fit_id = fingerprint(cache.models_version(), model, settings, fitted)
        if asked is None:
            yield Job(model, *key, fit_id, fit_id, n_rows, settings, warehouse)
        elif key in asked:
            result_id = fingerprint(fit_id, asked[key])
            yield Job(model, *key, fit_id, result_id, n_rows, settings, warehouse)


def _digests(rows: DuckDBPyRelation) -> dict[tuple[str, str], tuple[int, int]]:
    """The count of each population and fold's rows, and a number for them in whatever order."""
    # Hashed twice, or the sum might not change when two rows swap a value.
    found = rows.set_alias("row").aggregate("population, fold, count(*), sum(hash(hash(row)))")
    return {(population, fold): (n, digest) for population, fold, n, digest in found.fetchall()}


def _share_of(job: Job, rows: DuckDBPyRelation) -> pa.Table:
    own = rows.filter(f"population = '{job.population}' and fold = '{job.fold}'")
    # Sorted, because the same rows in another order would give other draws.
    return own.project("* exclude (population, fold)").order("all").to_arrow_table()
