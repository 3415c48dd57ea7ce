"""What the dbt Python models call. Most only queue jobs, and so keep none of dbt's threads."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
from dbt.adapters.events.logging import AdapterLogger
from duckdb import DuckDBPyRelation

from spotkick import archive
from spotkick.bayes.schema import SCHEMA
from spotkick.fingerprints import fingerprint
from spotkick.fitting import cache, jobs
from spotkick.fitting.jobs import HELD_OUT, LABELS, Job
from spotkick.fitting.worker_process import cannot_use
from spotkick.fitting.workers import WORKERS
from spotkick.warehouse.folder import Warehouse

# A fit is not given these columns, so it does not run again when they alone change.
BOOKKEEPING = ["kick_id", "shootout_id", "is_held_out", "asked_on", "known_on"]
# With the results' own columns, so that SQL has them even when there is no file to read.
RESULT_FILES = pa.schema([*SCHEMA, *((name, pa.string()) for name in (*LABELS, "result_file"))])
PREDICTIONS = pa.schema(
    {
        **dict.fromkeys(("model", "population", "fold", "case_id", "event"), pa.string()),
        "probability": pa.float64(),
        "error": pa.string(),
    }
)
# Every ranking and chance rests on it. Any other model may fail alone.
ESSENTIAL_MODEL = "conversion"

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


def finished_fits(queued: DuckDBPyRelation) -> pa.Table:
    """Waits for these jobs, and gives their results' files.

    What must stop the build is a row with an `error`, which a post-hook raises with no traceback.
    """
    queue = _jobs_in(queued)
    faults = (_fault_of(job) for job in queue if job.model == ESSENTIAL_MODEL)
    published = _published_fits(queue[0].warehouse) if queue else []
    error = _finish(queue, published) or next(filter(None, faults), None)
    rows = [{"error": error}] if error else [{"result_file": str(x.result_file)} for x in queue]
    return pa.Table.from_pylist(rows, RESULT_FILES)


def finished_predictions(queued: DuckDBPyRelation) -> pa.Table:
    """Waits for these jobs, and gives their predictions, or else a row with an `error`."""
    queue, tables = _jobs_in(queued), [PREDICTIONS.empty_table()]
    if error := _finish(queue):
        return pa.Table.from_pylist([{"error": error}], PREDICTIONS)
    for job in queue:
        if fault := _fault_of(job):
            logger.warning(f"{fault} The kicks that this fit would predict are not scored.")
        else:
            tables.append(pq.ParquetFile(job.result_file).read(PREDICTIONS.names))
    return pa.concat_tables(tables, promote_options="default")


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


def _jobs_in(queued: DuckDBPyRelation) -> list[Job]:
    return [Job.from_row(row) for row in queued.order("all").to_arrow_table().to_pylist()]


def _finish(queue: list[Job], still_needed: Iterable[str] = ()) -> str | None:
    """Waits for the jobs, and clears out their older versions. Gives the first error, if any."""
    if error := WORKERS.wait_for(queue):
        return error
    in_use = {*still_needed, *(name for job in queue for name in (job.fit_id, job.result_id))}
    for job in queue:
        if not job.result_file.is_file():
            return f"{job.name} has not been fitted. Build again, with nothing left out."
        # A cache that can only be read is as good as any.
        with suppress(OSError):
            job.draws_file.touch()
            job.result_file.touch()
            cache.prune(job.draws_file.parent, in_use)
    return None


def _published_fits(warehouse: Warehouse) -> list[str]:
    """Those that `load_fit` needs, however many builds end without publishing."""
    try:
        with duckdb.connect(warehouse.published, read_only=True) as published:
            return published.sql("select fit_id from model_diagnostics").df()["fit_id"].tolist()
    except duckdb.Error:
        return []


def _fault_of(job: Job) -> str | None:
    """Why a finished job's fit did not converge."""
    errors = pq.ParquetFile(job.result_file).read(["error"])["error"].drop_null()
    return errors[0].as_py() if len(errors) else None
