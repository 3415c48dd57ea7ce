"""The waits that users feel, beside those of an earlier commit. Each is run in turn by both."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from benchmarks.builds import PLAYERS_AND_OUTCOMES
from benchmarks.measure import PROJECT, Measurement, measure
from spotkick.simulate import FULL_SIZE, simulate_league

WAITS = ("first-build", "rebuilds", "full-size")
SHEET = "date,competition,team,opponent,taker,keeper,outcome,foot,shot_zone,dive_zone\n"
KICK = "2026-03-{:02},Cup,Reds,Blues,New Taker,New Keeper,goal,right,left,right\n"

type Timings = Iterator[tuple[str, Measurement]]


@dataclass(frozen=True)
class Version:
    checkout: Path
    scratch: Path

    def spotkick(self, command: str, data: Path, **environment: Path) -> Measurement:
        folders = ["--data", data, "--warehouse", self.scratch / data.name]
        program = self.checkout / ".venv" / "bin" / "spotkick"
        return measure([program, command, *folders], self.scratch / "log", **environment)


def run(waits: list[str], baseline: str, data: Path | None, scratch: Path) -> pd.DataFrame:
    versions = {
        baseline: Version(_checkout(baseline, scratch / "checkout"), scratch / "baseline"),
        "now": Version(PROJECT, scratch / "now"),
    }
    rows: dict[str, dict[str, float]] = {}
    for wait in waits:
        for name, version in versions.items():
            version.scratch.mkdir(exist_ok=True)
            subprocess.run(
                ["make", "install"], cwd=version.checkout, check=True, capture_output=True
            )
            timings = {
                "first-build": _first_build(version),
                "rebuilds": _rebuilds(version, data) if data else (),
                "full-size": _full_size(version),
            }
            for label, timing in timings[wait]:
                figures = {f"{name}, s": round(timing.seconds, 1), f"{name}, GB": timing.peak_gb()}
                print(label, figures, flush=True)
                rows.setdefault(label, {}).update(figures)
    table = pd.DataFrame.from_dict(rows, orient="index").reset_index(names="wait")
    return table.assign(ratio=table["now, s"] / table[f"{baseline}, s"])


def _checkout(commit: str, folder: Path) -> Path:
    folder.mkdir(exist_ok=True)
    archive = subprocess.check_output(["git", "archive", commit], cwd=PROJECT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


def _first_build(version: Version) -> Timings:
    """With the libraries installed, and no warehouse, parse or compiled code."""
    with TemporaryDirectory() as empty:
        timing = measure(
            ["make", "--directory", version.checkout, "build"],
            version.scratch / "first-build.log",
            SPOTKICK_DATA="",
            SPOTKICK_WAREHOUSE=f"{empty}/warehouse",
            DBT_TARGET_PATH=f"{empty}/target",
            PYTENSOR_FLAGS=f"base_compiledir={empty}/compiled",
        )
    yield "A first make build", timing


def _rebuilds(version: Version, given: Path) -> Timings:
    """The new kick has a foot, a side and a dive, so that most fits must run again."""
    data = version.scratch / "data" / "given"
    shutil.rmtree(data, ignore_errors=True)
    shutil.copytree(given, data, copy_function=os.symlink)
    sheet = data / "sheets" / "latest.csv"
    sheet.parent.mkdir(exist_ok=True)
    sheet.write_text(SHEET + KICK.format(1))
    version.spotkick("build", data)
    yield "spotkick build, nothing changed", version.spotkick("build", data)
    sheet.write_text(SHEET + KICK.format(1) + KICK.format(8))
    yield "spotkick build, one new kick", version.spotkick("build", data)
    if (version.checkout / "src/spotkick/cli/check.py").exists():
        sheet.write_text(SHEET + KICK.format(1) + KICK.format(8) + KICK.format(15))
        yield "spotkick check, one new kick", version.spotkick("check", data)
        yield "spotkick check, nothing changed", version.spotkick("check", data)


def _full_size(version: Version) -> Timings:
    data = version.scratch / "data" / "full"
    simulate_league(FULL_SIZE, seed=1).write_sheet(data / "sheets/kicks.csv", PLAYERS_AND_OUTCOMES)
    shutil.rmtree(version.scratch / data.name, ignore_errors=True)
    yield "340,000 kicks", version.spotkick("build", data)
