"""A job is one model's fit to one population and fold, whose result is cached."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from spotkick.bayes.settings import Settings
from spotkick.build.fits import cache
from spotkick.files import archive
from spotkick.files.warehouse import Warehouse

HELD_OUT = "held_out"
# What each row of a result says of its job.
LABELS = ("model", "population", "fold", "fit_id")

# A job's rows of each input.
type Tables = Mapping[str, pa.Table]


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
    def is_essential(self) -> bool:
        """Every ranking and chance rests on it. Any other fit may fail alone."""
        return self.model == "conversion" and not self.predicts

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
