"""A model's inputs split into jobs, one for each population and fold, whose results are cached."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
from duckdb import DuckDBPyRelation

from spotkick.bayes.settings import Settings
from spotkick.fitting import cache
from spotkick.warehouse.folder import Warehouse

# A fit is not given these columns, so it does not run again when they alone change.
BOOKKEEPING = ["kick_id", "shootout_id", "is_held_out", "asked_on", "known_on"]
HELD_OUT = "held_out"


@dataclass(frozen=True)
class Job:
    model: str
    population: str
    fold: str
    settings: Settings
    fit_id: str
    warehouse: Warehouse
    # Of the rows that it predicts. A job with none summarises its fit.
    held_out_digest: int | None

    @property
    def draws_file(self) -> Path:
        # The backtest fits both forms in one build, and neither may push the other out.
        is_rival = self.fold != "all" and not self.settings.kick_type_term
        fold = f"{self.fold}-original" if is_rival else self.fold
        return self.warehouse.draws_file(self.model, self.population, fold, self.fit_id)

    @property
    def result_file(self) -> Path:
        name = cache.fingerprint(self.fit_id, self.held_out_digest)
        return self.draws_file.with_name(f"{name}.result")

    @property
    def name(self) -> str:
        return f"{self.model} ({self.population}{'' if self.fold == 'all' else ', backtest'})"

    @property
    def is_done(self) -> bool:
        """False too if the result or the draws are lost or damaged."""
        return cache.holds(self.result_file) and cache.holds(self.draws_file)

    def result(self) -> pa.Table:
        """Reading it keeps it among the newest in the cache."""
        self.result_file.touch()
        self.draws_file.touch()
        return cache.load(self.result_file)["result.parquet"]

    def share_of(self, rows: DuckDBPyRelation) -> pa.Table:
        own = rows.filter(f"population = '{self.population}' and fold = '{self.fold}'")
        own = own.project("* exclude (population, fold)")
        # Sorted, because the same rows in another order would give other draws.
        return own.order("all").to_arrow_table()


def without_bookkeeping(rows: DuckDBPyRelation) -> DuckDBPyRelation:
    return rows.project(f"columns(lambda name: name not in {BOOKKEEPING})")


def jobs_of(
    model: str, fit_settings: DuckDBPyRelation, inputs: Mapping[str, DuckDBPyRelation]
) -> Iterator[Job]:
    """One for each population and fold in the first input, that has rows to predict if any has."""
    [options] = fit_settings.to_arrow_table().to_pylist()
    warehouse = Warehouse(Path(options.pop("warehouse_file")).expanduser().absolute().parent)
    settings = Settings(**options)
    contents = {name: digests(rows) for name, rows in inputs.items()}
    asked = contents.pop(HELD_OUT, None)
    for key in sorted(next(iter(contents.values()))):
        fit_id = cache.fingerprint(model, settings, [found.get(key) for found in contents.values()])
        if asked is None or key in asked:
            yield Job(model, *key, settings, fit_id, warehouse, asked[key] if asked else None)


def digests(rows: DuckDBPyRelation) -> dict[tuple[str, str], int]:
    """A number for the rows of each population and fold, whatever their order."""
    found = rows.set_alias("row").aggregate("population, fold, sum(md5_number_lower(row::varchar))")
    return {(population, fold): digest for population, fold, digest in found.fetchall()}
