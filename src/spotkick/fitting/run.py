"""Splits a model's input tables into fits, and joins the fits' results into one table."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, cast

import pandas as pd
import pyarrow as pa
from dbt.adapters.events.logging import AdapterLogger
from duckdb import DuckDBPyRelation

from spotkick.bayes.schema import SCHEMA
from spotkick.bayes.settings import Settings
from spotkick.fitting import cache

if TYPE_CHECKING:
    from spotkick.bayes.interface import Model

KEYS = ["population", "fold"]

logger = AdapterLogger("spotkick")


def fit_each(model: str, fit_settings: DuckDBPyRelation, **inputs: DuckDBPyRelation) -> pa.Table:
    """Fits `model` to each population and fold found in the first input."""
    options = fit_settings.to_arrow_table().to_pylist()[0]
    cache_folder = Path(options.pop("warehouse_file")).expanduser().parent / "cache" / "fits"
    settings = Settings(**options)
    # Sorted, because the same rows in another order would give other draws.
    frames = {name: rows.order("all").to_arrow_table().to_pandas() for name, rows in inputs.items()}

    results = [_with_keys(SCHEMA.empty_table(), "", "")]
    for population, fold in sorted(next(iter(frames.values())).groupby(KEYS).groups):
        tables = {
            name: frame[(frame[KEYS] == [population, fold]).all(axis=1)].drop(columns=KEYS)
            for name, frame in frames.items()
        }
        result = _fit(model, population, fold, tables, settings, cache_folder)
        results.append(_with_keys(result, population, fold))
    return pa.concat_tables(results)


def _fit(
    name: str,
    population: str,
    fold: str,
    tables: Mapping[str, pd.DataFrame],
    settings: Settings,
    cache_folder: Path,
) -> pa.Table:
    def log(message: str) -> None:
        logger.info(f"{name} ({population}{'' if fold == 'all' else ', backtest'}): {message}")

    folder, key = cache_folder / f"{name}-{population}-{fold}", cache.fingerprint(tables, settings)
    if (result := cache.load(folder, key)) is not None:
        log("unchanged, so not sampled again")
        return result

    # Imported only now: PyMC takes seconds to load, and a cached fit has no need of it.
    from spotkick.bayes.fit import fit

    model = cast("Model", import_module(f"spotkick.bayes.models.{name}"))
    result = fit(model, model.prepare(**tables), settings, log)
    cache.store(folder, key, result)
    return result


def _with_keys(result: pa.Table, population: str, fold: str) -> pa.Table:
    result = result.cast(SCHEMA)
    for column, value in zip(KEYS, (population, fold), strict=True):
        result = result.append_column(column, pa.repeat(value, len(result)))
    return result
