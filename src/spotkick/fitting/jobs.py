"""A model's inputs split into jobs, one for each population and fold, whose results are cached."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic

import pyarrow as pa
from dbt.adapters.events.logging import AdapterLogger
from duckdb import DuckDBPyRelation

from spotkick.bayes.settings import Settings
from spotkick.fitting import cache
from spotkick.warehouse.folder import Warehouse

# A fit is not given these columns, so it does not run again when they alone change.
BOOKKEEPING = ["kick_id", "shootout_id", "is_held_out", "asked_on", "known_on"]
# The backtest has many small fits, and only a slow one is heard from.
QUIET_SECONDS = 10

logger = AdapterLogger("spotkick")


@dataclass(frozen=True)
class Job:
    model: str
    population: str
    fold: str
    settings: Settings
    inputs: Mapping[str, DuckDBPyRelation]
    fit_id: str
    warehouse: Warehouse
    started: float = field(default_factory=monotonic)

    @property
    def draws_file(self) -> Path:
        # The backtest fits both forms in one build, and neither may push the other out.
        is_rival = self.fold != "all" and not self.settings.kick_type_term
        fold = f"{self.fold}-published" if is_rival else self.fold
        return self.warehouse.draws_file(self.model, self.population, fold, self.fit_id)

    @property
    def name(self) -> str:
        return f"{self.model} ({self.population}{'' if self.fold == 'all' else ', backtest'})"

    def log(self, message: str) -> None:
        is_heard = self.fold == "all" or monotonic() - self.started > QUIET_SECONDS
        (logger.info if is_heard else logger.debug)(f"{self.name}: {message}")

    def share_of(self, rows: DuckDBPyRelation) -> pa.Table:
        own = rows.filter(f"population = '{self.population}' and fold = '{self.fold}'")
        # Sorted, because the same rows in another order would give other draws.
        return own.project("* exclude (population, fold)").order("all").to_arrow_table()

    def cached(self, work: Callable[[], pa.Table], *also_depends_on: object) -> pa.Table:
        """What `work` gave for the same inputs, unless that or the draws are lost or damaged."""
        file = self.draws_file.with_name(
            f"{cache.fingerprint(self.fit_id, also_depends_on)}.result"
        )
        if cache.holds(file) and cache.holds(self.draws_file):
            self.log("unchanged, so not sampled again")
            file.touch()
            self.draws_file.touch()
            return cache.load(file)["result.parquet"]
        result = work()
        cache.store(file, {"result.parquet": result})
        return result


def jobs_of(
    model: str, fit_settings: DuckDBPyRelation, inputs: Mapping[str, DuckDBPyRelation]
) -> Iterator[Job]:
    """One for each population and fold in the first input."""
    [options] = fit_settings.to_arrow_table().to_pylist()
    warehouse = Warehouse(Path(options.pop("warehouse_file")).expanduser().parent)
    settings = Settings(**options)
    inputs = {
        name: rows.project(f"columns(lambda name: name not in {BOOKKEEPING})")
        for name, rows in inputs.items()
    }
    contents = [digests(rows) for rows in inputs.values()]
    for key in sorted(contents[0]):
        fit_id = cache.fingerprint(model, settings, [content.get(key) for content in contents])
        yield Job(model, *key, settings, inputs, fit_id, warehouse)


def digests(rows: DuckDBPyRelation) -> dict[tuple[str, str], int]:
    """A number for the rows of each population and fold, whatever their order."""
    found = rows.set_alias("row").aggregate("population, fold, sum(md5_number_lower(row::varchar))")
    return {(population, fold): digest for population, fold, digest in found.fetchall()}
