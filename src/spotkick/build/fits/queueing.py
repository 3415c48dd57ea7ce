"""From the models' inputs to jobs, of which those that are not in the cache go to the workers."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from dbt.adapters.events.logging import AdapterLogger
from duckdb import DuckDBPyRelation

from spotkick.bayes.settings import Settings
from spotkick.build.fits import cache
from spotkick.build.fits.jobs import HELD_OUT, Job, Tables
from spotkick.build.fits.workers import WORKERS
from spotkick.files import archive
from spotkick.files.fingerprints import fingerprint
from spotkick.files.warehouse import Warehouse

# A fit is not given these columns, so it does not run again when they alone change.
BOOKKEEPING = ["kick_id", "shootout_id", "is_held_out", "asked_on", "known_on"]

type Inputs = Mapping[str, DuckDBPyRelation]

logger = AdapterLogger("spotkick")


def queued(fit_settings: DuckDBPyRelation, models: Mapping[str, Inputs]) -> list[Job]:
    """A fit to each population or, given `held_out` rows to predict, to each fold's past."""
    [row] = fit_settings.to_arrow_table().to_pylist()
    warehouse = Warehouse(Path(row.pop("warehouse_folder")))
    inputs = {model: _as_fitted(models[model]) for model in sorted(models)}
    jobs = [job for x in inputs for job in _jobs_of(x, inputs[x], Settings(**row), warehouse)]
    to_do = {job: partial(_tables_of, job, inputs[job.model]) for job in jobs if not job.is_done}
    WORKERS.queue(to_do, logger.info)
    return jobs


def _as_fitted(inputs: Inputs) -> Inputs:
    is_fitted = "fold != 'all' and not is_held_out" if HELD_OUT in inputs else "fold = 'all'"
    seen = f"columns(lambda name: name not in {BOOKKEEPING})"
    return {
        name: rows if name == HELD_OUT else rows.filter(is_fitted).project(seen)
        for name, rows in inputs.items()
    }


def _jobs_of(model: str, inputs: Inputs, settings: Settings, warehouse: Warehouse) -> Iterator[Job]:
    """One for each population and fold in the first input, that has rows to predict if any has."""
    contents = {name: _digests(rows) for name, rows in inputs.items()}
    asked = contents.pop(HELD_OUT, None)
    for key, (n_rows, _) in sorted(next(iter(contents.values())).items()):
        fitted = [found.get(key) for found in contents.values()]
        fit_id = fingerprint(cache.models_version(), model, settings, fitted)
        if asked is None or key in asked:
            result_id = fingerprint(fit_id, asked[key]) if asked else fit_id
            yield Job(model, *key, fit_id, result_id, n_rows, settings, warehouse)


def _digests(rows: DuckDBPyRelation) -> dict[tuple[str, str], tuple[int, int]]:
    """The count of each population and fold's rows, and a number for them in whatever order."""
    # Hashed twice, or the sum might not change when two rows swap a value.
    found = rows.set_alias("row").aggregate("population, fold, count(*), sum(hash(hash(row)))")
    return {(population, fold): (n, digest) for population, fold, n, digest in found.fetchall()}


def _tables_of(job: Job, inputs: Inputs) -> Tables:
    """Sorted, because the same rows in another order would give other draws."""
    needed = [HELD_OUT] if job.predicts and archive.holds(job.draws_file) else inputs
    is_own = f"population = '{job.population}' and fold = '{job.fold}'"
    own = {x: inputs[x].filter(is_own).project("* exclude (population, fold)") for x in needed}
    return {name: rows.order("all").to_arrow_table() for name, rows in own.items()}
