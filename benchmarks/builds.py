"""Whole builds by plain `dbt build`, cold: no warehouse, no parse and no compiled code kept."""

import json
import shutil
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import duckdb
import pandas as pd

from benchmarks.measure import Measurement, measure
from benchmarks.queries import time_queries
from spotkick.simulate import FULL_SIZE, PUBLISHED_SIZE, Size, simulate_league
from spotkick.simulate.league import SHEET_COLUMNS

NO_BACKTEST = ("--vars", "{backtest: false}")
OTHER_FITS = (
    "post_shot",
    "placement",
    "placement_by_taker",
    "height",
    "selection",
    "choice",
    "dive",
    "circumstances",
    "circumstances",
)
PLAYERS_AND_OUTCOMES = ("taker_id", "taker", "keeper_id", "keeper", "outcome")


@dataclass(frozen=True)
class Scenario:
    size: Size | None  # None is the demo
    columns: Sequence[str] = SHEET_COLUMNS
    arguments: Sequence[str] = ()
    builds_again: bool = False


SCENARIOS = {
    "demo": Scenario(None, builds_again=True),
    "original-rankings": Scenario(
        PUBLISHED_SIZE, arguments=(*NO_BACKTEST, "--exclude", *(f"fit_{x}+" for x in OTHER_FITS))
    ),
    "original-all": Scenario(PUBLISHED_SIZE, arguments=NO_BACKTEST),
    "original-outcomes": Scenario(PUBLISHED_SIZE, PLAYERS_AND_OUTCOMES),
    "full-outcomes": Scenario(FULL_SIZE, PLAYERS_AND_OUTCOMES),
}


def run(name: str, scratch: Path) -> Iterator[tuple[str, pd.DataFrame]]:
    scenario, folder = SCENARIOS[name], scratch / name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    if scenario.size:
        league = simulate_league(scenario.size, seed=1)
        league.write_sheet(folder / "data" / "sheets" / "kicks.csv", scenario.columns)

    builds = {"cold": _build(scenario, folder)}
    yield "fits", _fits(folder, builds["cold"])
    if scenario.builds_again:
        builds["nothing changed"] = _build(scenario, folder)
    rows = [(build, round(whole.seconds), whole.peak_gb()) for build, whole in builds.items()]
    yield "whole build", pd.DataFrame(rows, columns=["build", "seconds", "peak_gb"])
    if (folder / "spotkick.duckdb").exists():
        yield "queries", time_queries(folder / "spotkick.duckdb")


def _build(scenario: Scenario, folder: Path) -> Measurement:
    return measure(
        [
            *(Path(sys.executable).with_name("dbt"), "build", *scenario.arguments),
            *("--target-path", folder / "target", "--log-path", folder / "logs"),
        ],
        folder / "build.log",
        SPOTKICK_DATA=folder / "data" if scenario.size else "",
        SPOTKICK_WAREHOUSE=folder,
        PYTENSOR_FLAGS=f"base_compiledir={folder / 'compiled'}",
    )


def _fits(folder: Path, build: Measurement) -> pd.DataFrame:
    """Each model's step, compiling and summaries included, over all its populations and folds."""
    rows = []
    with duckdb.connect(folder / "build.duckdb", read_only=True) as database:
        for step in json.loads((folder / "target" / "run_results.json").read_text())["results"]:
            table = step["unique_id"].rpartition(".")[2]
            if not table.startswith("fit_"):
                continue
            start, end = (
                datetime.fromisoformat(step["timing"][-1][moment]).timestamp()
                for moment in ("started_at", "completed_at")
            )
            fits = database.sql(f"""
                select
                    count(*) as fits,
                    (sum(attempts) - fits)::integer as retries,
                    round(sum(sampling_seconds), 1) as sampling_s,
                    min(ess_bulk)::integer as lowest_ess,
                    round(sum(ess_bulk) / sum(sampling_seconds), 1) as ess_a_second
                from intermediate.{table}
                where kind = 'fit'
                having fits > 0
            """).df()
            step_figures = {"step_s": round(end - start), "peak_gb": build.peak_gb(start, end)}
            model = table.removeprefix("fit_")
            rows += [{"model": model, **step_figures, **fit} for fit in fits.to_dict("records")]
    return pd.DataFrame(rows)
