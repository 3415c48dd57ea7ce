"""The backtest with one more predictor, `published`: the original study's forms of the models."""

import shutil
import sys
from pathlib import Path

import duckdb
import pandas as pd

from benchmarks.measure import PROJECT, measure
from spotkick.warehouse.receipt import project_files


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


def run(data: Path | None, settings: str, scratch: Path) -> pd.DataFrame:
    """On the demo, if there is no `data`."""
    project, warehouse = project_with_rivals(scratch / "project"), scratch / "warehouse"
    dbt = [Path(sys.executable).with_name("dbt"), "build", "--exclude-resource-type", "unit_test"]
    command = [*dbt, "--select", "+backtest_scores +backtest_status", "--vars", settings]
    measure(
        command, scratch / "log", project, SPOTKICK_DATA=data or "", SPOTKICK_WAREHOUSE=warehouse
    )
    with duckdb.connect(warehouse / "build.duckdb", read_only=True) as database:
        return database.sql("""
            select population, task, predictor, n, log_loss, log_loss_difference, difference_se,
                first_pick_accuracy
            from backtest_scores
            qualify bool_or(predictor = 'published') over (partition by population, task)
            order by population, task, log_loss
        """).df()
