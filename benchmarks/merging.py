"""Reading and merging by `dbt build`, with no fit: many small sheets, and two large ones."""

import json
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd

from benchmarks.measure import measure
from spotkick.simulate import FULL_SIZE, simulate_league

UNDATED = ["taker", "keeper", "outcome", "season", "competition", "team", "opponent", "kick_type"]


def write_drills(sheets: Path, n_sheets: int) -> int:
    """The hardest kind to tell apart: the same ten takers in the same order, and no dates."""
    rng = np.random.default_rng(1)
    takers = np.repeat([f"Taker {number}" for number in range(10)], 2)
    for number in range(n_sheets):
        keepers = rng.choice(["Keeper 1", "Keeper 2"], len(takers))
        outcomes = rng.choice(["goal", "saved"], len(takers), p=[0.75, 0.25])
        drill = pd.DataFrame({"taker": takers, "keeper": keepers, "outcome": outcomes})
        drill.assign(season=2024).to_csv(sheets / f"{number}.csv", index=False)
    return n_sheets * len(takers)


def write_overlap(sheets: Path) -> int:
    league = simulate_league(FULL_SIZE, seed=1)
    league.write_sheet(sheets / "all.csv", ["date", "taker_id", "keeper_id", *UNDATED])
    league.kicks.head(60_000).to_csv(sheets / "some.csv", columns=UNDATED, index=False)
    return len(league.kicks)


INPUTS: dict[str, Callable[[Path], int]] = {
    "200 sheets": partial(write_drills, n_sheets=200),
    "2000 sheets": partial(write_drills, n_sheets=2_000),
    "two large sheets": write_overlap,
}


def run(scratch: Path) -> pd.DataFrame:
    return pd.DataFrame(_merge(name, scratch / name) for name in INPUTS)


def _merge(name: str, folder: Path) -> dict[str, object]:
    sheets = folder / "data" / "sheets"
    sheets.mkdir(parents=True, exist_ok=True)
    n_true = INPUTS[name](sheets)
    whole = measure(
        [
            *(Path(sys.executable).with_name("dbt"), "build", "--select", "+kicks"),
            *("--exclude-resource-type", "unit_test"),
            *("--target-path", folder / "target", "--log-path", folder / "logs"),
        ],
        folder / "build.log",
        SPOTKICK_DATA=folder / "data",
        SPOTKICK_WAREHOUSE=folder,
    )
    steps = json.loads((folder / "target" / "run_results.json").read_text())["results"]
    with duckdb.connect(folder / "build.duckdb", read_only=True) as database:
        [(n_kicks,)] = database.sql("select count(*) from kicks").fetchall()
    return {
        "input": name,
        "true_kicks": n_true,
        "kicks": n_kicks,
        "steps_s": round(sum(step["execution_time"] for step in steps)),
        "whole_s": round(whole.seconds),
        "peak_gb": whole.peak_gb(),
    }
