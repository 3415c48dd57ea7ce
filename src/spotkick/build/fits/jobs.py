"""A job is one model's fit to one population and fold, whose result is cached."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

import pyarrow as pa
import pyarrow.parquet as pq

from spotkick.bayes.settings import Settings
from spotkick.build.fits import cache
from spotkick.files import archive
from spotkick.files.warehouse import Warehouse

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
        """False too if the result, or the draws of a fit that converged, are lost or damaged."""
        return cache.holds_result(self.result_file) and (
            archive.holds(self.draws_file) or self.fault is not None
        )

    @property
    def fault(self) -> str | None:
        """Why a finished job's fit did not converge."""
        errors = pq.ParquetFile(self.result_file).read(["error"])["error"].drop_null()
        return errors[0].as_py() if len(errors) else None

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
