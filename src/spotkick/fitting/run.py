"""What the dbt Python models call. Each joins the results of a model's jobs in one table."""

from collections.abc import Callable, Mapping

import pyarrow as pa
from duckdb import DuckDBPyRelation

from spotkick.bayes.schema import SCHEMA
from spotkick.fitting import workers
from spotkick.fitting.jobs import HELD_OUT, Job, jobs_of, without_bookkeeping
from spotkick.fitting.workers import logger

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
    inputs = {name: without_bookkeeping(x.filter("fold = 'all'")) for name, x in inputs.items()}
    return _joined(SCHEMA, model, fit_settings, inputs, Job.result)


def predict_each(
    model: str,
    fit_settings: DuckDBPyRelation,
    held_out: DuckDBPyRelation,
    **inputs: DuckDBPyRelation,
) -> pa.Table:
    """Fits `model` to the past of each backtest fold, and predicts that fold's `held_out` rows."""
    past = "fold != 'all' and not is_held_out"
    inputs = {name: without_bookkeeping(x.filter(past)) for name, x in inputs.items()}
    if model in CONVERGING_EASILY:
        fit_settings = fit_settings.project("* replace (draws // 2 as draws)")
    return _joined(PREDICTIONS, model, fit_settings, inputs | {HELD_OUT: held_out}, _predictions)


def _predictions(job: Job) -> pa.Table:
    result = job.result()
    if "error" not in result.column_names:
        return result
    logger.warning(f"{result['error'][0]} The kicks that this fit would predict are not scored.")
    return PREDICTIONS.empty_table()


def _joined(
    schema: pa.Schema,
    model: str,
    fit_settings: DuckDBPyRelation,
    inputs: Mapping[str, DuckDBPyRelation],
    result_of: Callable[[Job], pa.Table],
) -> pa.Table:
    """A failure is a row with an `error`, which a post-hook raises without a traceback."""
    tables = [pa.schema([*schema, *((key, pa.string()) for key in KEYS)]).empty_table()]
    jobs = list(jobs_of(model, fit_settings, inputs))
    tasks = [
        (job, {name: job.share_of(rows) for name, rows in inputs.items()})
        for job in jobs
        if not job.is_done
    ]
    if tasks and (error := workers.run(tasks)):
        return pa.Table.from_pylist([{"error": error}], tables[0].schema)
    for job in jobs:
        result = result_of(job)
        for key in KEYS:
            result = result.append_column(key, pa.repeat(getattr(job, key), len(result)))
        tables.append(result)
    return pa.concat_tables(tables, promote_options="default")
