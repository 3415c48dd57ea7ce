"""Whole builds by plain `dbt build`, cold: no warehouse, no parse and no compiled code kept."""

import shutil
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import duckdb
import pandas as pd

from benchmarks.measure import Measurement, measure
from benchmarks.queries import time_queries
from spotkick.simulate import FULL_SIZE, PUBLISHED_SIZE, Size, simulate_league
from spotkick.simulate.league import SHEET_COLUMNS

NO_BACKTEST = ("--vars", "{backtest: false}")
PLAYERS_AND_OUTCOMES = ("taker_id", "taker", "keeper_id", "keeper", "outcome")


@dataclass(frozen=True)
class Scenario:
    size: Size | None  # None is the demo
    columns: Sequence[str] = SHEET_COLUMNS
    arguments: Sequence[str] = ()
    builds_again: bool = False


SCENARIOS = {
    "demo": Scenario(None, builds_again=True),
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
    yield "fits", _fits(folder)
    if scenario.builds_again:
        builds["nothing changed"] = _build(scenario, folder)
    rows = [(build, round(whole.seconds), whole.peak_gb()) for build, whole in builds.items()]
    yield "whole build", pd.DataFrame(rows, columns=["build", "seconds", "peak_gb"])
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


def _fits(folder: Path) -> pd.DataFrame:
    with duckdb.connect(folder / "spotkick.duckdb", read_only=True) as published:
        return published.sql("""
            select model, population, attempts, n_draws, round(sampling_seconds, 1) as sampling_s,
                min_ess_bulk::integer as lowest_ess
            from model_diagnostics
            where status = 'converged'
        """).df()
