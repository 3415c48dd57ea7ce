"""What the dbt Python models call. Each joins the results of a model's jobs in one table."""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Any

import pyarrow as pa
from duckdb import DuckDBPyRelation

from spotkick.bayes.schema import SCHEMA
from spotkick.fitting.jobs import Job, digests, jobs_of, logger

PREDICTIONS = pa.schema(
    {
        "case_id": pa.string(),
        "event": pa.string(),
        "probability": pa.float64(),
        "error": pa.string(),
    }
)
KEYS = ("population", "fold", "fit_id")
# A backtest wants means and not tails, so it takes half the draws where that still converges.
CONVERGING_EASILY = ("choice", "conversion", "wrong_way")


def fit_each(model: str, fit_settings: DuckDBPyRelation, **inputs: DuckDBPyRelation) -> pa.Table:
    """Fits `model` to all the kicks of each population."""
    inputs = {name: rows.filter("fold = 'all'") for name, rows in inputs.items()}
    jobs = jobs_of(model, fit_settings, inputs)
    return _joined(SCHEMA, jobs, lambda job: job.cached(lambda: _work().summarised(job)))


def predict_each(
    model: str,
    fit_settings: DuckDBPyRelation,
    held_out: DuckDBPyRelation,
    **inputs: DuckDBPyRelation,
) -> pa.Table:
    """Fits `model` to the past of each backtest fold, and predicts that fold's `held_out` rows."""
    inputs = {name: x.filter("fold != 'all' and not is_held_out") for name, x in inputs.items()}
    asked = digests(held_out)

    def predicted(job: Job) -> pa.Table:
        if not (digest := asked.get((job.population, job.fold))):
            return PREDICTIONS.empty_table()
        result = job.cached(lambda: _work().predicted(job, job.share_of(held_out)), digest)
        if "error" not in result.column_names:
            return result
        logger.info(f"{result['error'][0]} The kicks that this fit would predict are not scored.")
        return PREDICTIONS.empty_table()

    if model in CONVERGING_EASILY:
        fit_settings = fit_settings.project("* replace (draws // 2 as draws)")
    return _joined(PREDICTIONS, jobs_of(model, fit_settings, inputs), predicted)


def _work() -> Any:
    """Imported only when needed: PyMC takes seconds to load."""
    return import_module("spotkick.fitting.work")


def _joined(
    schema: pa.Schema, jobs: Iterable[Job], result_of: Callable[[Job], pa.Table]
) -> pa.Table:
    """A failure is a row with an `error`, which a post-hook raises without a traceback."""
    tables = [pa.schema([*schema, *((key, pa.string()) for key in KEYS)]).empty_table()]
    for job in jobs:
        try:
            result = result_of(job)
        except OSError as error:
            where = error.filename or job.draws_file.parent
            return _failure(tables[0], f"{job.name} cannot use {where}: {error.strerror or error}.")
        except ImportError as error:
            return _failure(tables[0], str(error))
        for key in KEYS:
            result = result.append_column(key, pa.repeat(getattr(job, key), len(result)))
        tables.append(result)
    return pa.concat_tables(tables, promote_options="default")


def _failure(empty: pa.Table, message: str) -> pa.Table:
    return pa.Table.from_pylist([{"error": message}], empty.schema)
