"""What the dbt models that fit call: they queue their jobs, and wait for the results."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
from duckdb import DuckDBPyRelation

from spotkick.bayes.schema import SCHEMA
from spotkick.build.fits import cache
from spotkick.build.fits.jobs import LABELS, Job
from spotkick.build.fits.queueing import Inputs, logger, queued
from spotkick.build.fits.workers import WORKERS
from spotkick.files.warehouse import Warehouse

# With the results' own columns, so that SQL has them even when there is no file to read.
RESULT_FILES = pa.schema([*SCHEMA, *((name, pa.string()) for name in (*LABELS, "result_file"))])
PREDICTIONS = pa.schema(
    {
        **dict.fromkeys(("model", "population", "fold", "case_id", "event"), pa.string()),
        "probability": pa.float64(),
        "error": pa.string(),
    }
)


def finished_fits(fit_settings: DuckDBPyRelation, models: Mapping[str, Inputs]) -> pa.Table:
    """Fits each model to its inputs, and gives the results' files.

    What must stop the build is a row with an `error`, which a post-hook raises with no traceback.
    """
    queue = queued(fit_settings, models)
    faults = (job.fault for job in queue if job.is_essential)
    published = _published_fits(queue[0].warehouse) if queue else []
    error = _finish(queue, published) or next(filter(None, faults), None)
    rows = [{"error": error}] if error else [{"result_file": str(x.result_file)} for x in queue]
    return pa.Table.from_pylist(rows, RESULT_FILES)


def finished_predictions(fit_settings: DuckDBPyRelation, models: Mapping[str, Inputs]) -> pa.Table:
    """Each model's predictions of its `held_out` rows, or else a row with an `error`."""
    queue, tables = queued(fit_settings, models), [PREDICTIONS.empty_table()]
    if error := _finish(queue):
        return pa.Table.from_pylist([{"error": error}], PREDICTIONS)
    for job in queue:
        if fault := job.fault:
            logger.warning(f"{fault} The kicks that this fit would predict are not scored.")
        else:
            tables.append(pq.ParquetFile(job.result_file).read(PREDICTIONS.names))
    return pa.concat_tables(tables, promote_options="default")


def _finish(queue: list[Job], still_needed: Iterable[str] = ()) -> str | None:
    """Waits for the jobs, and clears out their older versions. Gives the first error, if any."""
    if error := WORKERS.wait_for(queue):
        return error
    in_use = {*still_needed, *(name for job in queue for name in (job.fit_id, job.result_id))}
    for job in queue:
        # A cache that can only be read is as good as any.
        with suppress(OSError):
            for file in job.result_file.parent.iterdir():
                if file.stem in (job.fit_id, job.result_id):
                    file.touch()
            cache.prune(job.draws_file.parent, in_use)
    return None


def _published_fits(warehouse: Warehouse) -> list[str]:
    """Those that `load_fit` needs, however many builds end without publishing."""
    try:
        with duckdb.connect(warehouse.published, read_only=True) as published:
            return published.sql("select fit_id from model_diagnostics").df()["fit_id"].tolist()
    except duckdb.Error:
        return []
