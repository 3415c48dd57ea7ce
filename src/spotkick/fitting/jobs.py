"""A job is one model's fit to one population and fold, whose result is cached."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

import pyarrow as pa

from spotkick import archive
from spotkick.bayes.settings import Settings
from spotkick.fitting import cache
from spotkick.warehouse.folder import Warehouse

HELD_OUT = "held_out"
# What each row of a result says of its job.
LABELS = ("model", "population", "fold", "fit_id")
# A job as a row, in which it passes from the dbt model that queues it to the one that waits.
SCHEMA = pa.schema(
    {
        **dict.fromkeys((*LABELS, "result_id"), pa.string()),
        "n_rows": pa.int64(),
        "priors": pa.string(),
        "draws": pa.int64(),
        "seed": pa.int64(),
        "kick_type_term": pa.bool_(),
        "warehouse_folder": pa.string(),
    }
)


@dataclass(frozen=True)
class Job:
    model: str
    population: str
    fold: str
    fit_id: str
    result_id: str
    n_rows: int
    settings: Settings
    warehouse: Warehouse

    @property
    def predicts(self) -> bool:
        """A backtest's job predicts its held-out rows. The others summarise their fit."""
        return self.fold != "all"

    @property
    def name(self) -> str:
        return f"{self.model} ({self.population}{', backtest' if self.predicts else ''})"

    @property
    def draws_file(self) -> Path:
        return self.warehouse.draws_file(self.model, self.population, self.fold, self.fit_id)

    @property
    def result_file(self) -> Path:
        return self.draws_file.with_name(f"{self.result_id}.parquet")

    @property
    def inputs_file(self) -> Path:
        """It exists only while the job is queued."""
        return self.result_file.with_suffix(".inputs")

    @property
    def is_done(self) -> bool:
        """False too if the result or the draws are lost or damaged."""
        return cache.holds_result(self.result_file) and archive.holds(self.draws_file)

    def as_row(self) -> dict[str, Any]:
        folder = {"warehouse_folder": str(self.warehouse.folder)}
        return vars(self) | asdict(self.settings) | folder

    @classmethod
    def from_row(cls, row: dict[str, Any]) -> Self:
        settings, warehouse = settings_and_warehouse(row)
        own = {name: row[name] for name in (*LABELS, "result_id", "n_rows")}
        return cls(**own, settings=settings, warehouse=warehouse)


def settings_and_warehouse(row: dict[str, Any]) -> tuple[Settings, Warehouse]:
    settings = Settings(row["priors"], row["draws"], row["seed"], row["kick_type_term"])
    return settings, Warehouse(Path(row["warehouse_folder"]))
