"""The backtest with one more predictor, `published`: the original study's forms of the models."""

import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from benchmarks.measure import PROJECT, measure
from spotkick.build.receipt import project_files


def project_with_rivals(folder: Path) -> Path:
    """A copy of the dbt project, whose backtest tables also score the rivals."""
    for file in project_files(PROJECT):
        copy = folder / file.relative_to(PROJECT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)
    rivals = Path(__file__).with_name("rival_models")
    # Where an error in a fit stops the build.
    shutil.copytree(rivals, folder / "python_models/finished", dirs_exist_ok=True)
    (folder / "python_models/finished/int_predicted_by_rivals.sql").rename(
        folder / "models/backtest/int_predicted_by_rivals.sql"
    )
    with (folder / "models/backtest/predictors/int_predicted_by_models.sql").open("a") as sql:
        sql.write("union all select * from {{ ref('int_predicted_by_rivals') }}\n")
    return folder


@dataclass(frozen=True)
class Build:
    data: Path | None
    folder: Path

    @property
    def database(self) -> Path:
        return self.folder / "warehouse/build.duckdb"

    def dbt(self, command: str, selection: str, settings: str) -> None:
        dbt = Path(sys.executable).with_name("dbt")
        measure(
            [dbt, command, "--select", selection, "--vars", settings],
            self.folder / "log",
            self.folder / "project",
            SPOTKICK_DATA=self.data or "",
            SPOTKICK_WAREHOUSE=self.database.parent,
            DBT_EXCLUDE_RESOURCE_TYPES="unit_test",
        )


def build(data: Path | None, settings: str, scratch: Path) -> Build:
    """The backtest's tables. They are the demo's if there is no `data`."""
    project_with_rivals(scratch / "project")
    built = Build(data, scratch)
    built.dbt("build", "+path:models/marts/backtest", settings)
    return built
