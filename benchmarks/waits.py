"""The waits that users feel, beside those of an earlier commit. Each is run in turn by both."""

import os
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

import pandas as pd

from benchmarks import engines
from benchmarks.measure import PROJECT, Measurement, measure
from spotkick.simulate import FULL_SIZE, simulate_league

WAITS = ("first-build", "rebuilds", "full-size", "original-fit")
MATCHES_IN_A_ROUND = 8
PLAYERS_AND_OUTCOMES = ("taker_id", "taker", "keeper_id", "keeper", "outcome")

type Timings = Iterator[tuple[str, Measurement]]


@dataclass(frozen=True)
class Version:
    commit: str
    scratch: Path

    @property
    def checkout(self) -> Path:
        return self.scratch / "checkout"

    @property
    def compiled(self) -> Path:
        return self.scratch / "compiled"

    def check_out(self) -> None:
        shutil.rmtree(self.checkout, ignore_errors=True)
        self.checkout.mkdir(parents=True)
        archive = subprocess.check_output(["git", "archive", self.commit], cwd=PROJECT)
        subprocess.run(["tar", "-x", "-C", self.checkout], input=archive, check=True)

    def run(self, *command: str | Path) -> Measurement:
        return measure(
            command,
            self.scratch / "log",
            cwd=self.checkout,
            SPOTKICK_DATA="",
            SPOTKICK_WAREHOUSE="",
            PYTENSOR_FLAGS=f"base_compiledir={self.compiled}",
        )

    def spotkick(self, command: str, data: Path) -> Measurement:
        folders = ["--data", data, "--warehouse", data.with_suffix(".warehouse")]
        return self.run(self.checkout / ".venv/bin/spotkick", command, *folders)


def run(waits: Sequence[str], baseline: str, data: Path | None, scratch: Path) -> pd.DataFrame:
    versions = [Version(baseline, scratch / "baseline"), Version("HEAD", scratch / "now")]
    for version in versions:
        version.check_out()
        version.run("make", "install")  # so that neither has anything to download
    rows: dict[str, dict[str, float]] = {}
    for wait in waits:
        for version in versions:
            timings = {
                "first-build": _first_build(version),
                "rebuilds": _rebuilds(version, data) if data else (),
                "full-size": _full_size(version),
                "original-fit": _original_fit(version),
            }
            for label, timing in timings[wait]:
                name = version.commit
                figures = {f"{name}, s": round(timing.seconds, 1), f"{name}, GB": timing.peak_gb()}
                print(label, figures, flush=True)
                rows.setdefault(label, {}).update(figures)
    table = pd.DataFrame.from_dict(rows, orient="index").reset_index(names="wait")
    table["share"] = (table["HEAD, s"] / table[f"{baseline}, s"]).round(2)
    return table.drop(columns=f"{baseline}, GB")


def _first_build(version: Version) -> Timings:
    """In a new clone, on a machine that has compiled nothing."""
    version.check_out()
    shutil.rmtree(version.compiled, ignore_errors=True)
    yield "A first make build, install included", version.run("make", "build")


def _rebuilds(version: Version, given: Path) -> Timings:
    """The round is the WhoScored matches with the highest ids, which the first build lacks."""
    data = version.scratch / "given"
    warehouse = data.with_suffix(".warehouse")
    for folder in (data, warehouse, version.compiled):
        shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(given, data)
    matches = sorted(data.glob("whoscored/*/*.json"), key=lambda x: (len(x.name), x.name))
    latest = [match.relative_to(data) for match in matches[-MATCHES_IN_A_ROUND:]]
    for match in latest:
        (data / match).unlink()
    os.sync()
    yield "The real data, cold", version.spotkick("build", data)
    yield "With nothing changed", version.spotkick("build", data)

    for match in latest:
        shutil.copy(given / match, data / match)
    yield f"After a round of {len(latest)} match files", version.spotkick("build", data)

    for folder in (data, warehouse):
        kept = folder.rename(version.scratch / "kept")
        shutil.copytree(kept, folder, copy_function=shutil.copy)  # with new timestamps
        shutil.rmtree(kept)
    os.sync()
    yield "Restored from a copy", version.spotkick("build", data)


def _full_size(version: Version) -> Timings:
    data = version.scratch / "full"
    simulate_league(FULL_SIZE, seed=1).write_sheet(data / "sheets/kicks.csv", PLAYERS_AND_OUTCOMES)
    shutil.rmtree(data.with_suffix(".warehouse"), ignore_errors=True)
    yield "340,000 kicks", version.spotkick("build", data)


def _original_fit(version: Version) -> Timings:
    """The median time of sampling, which leaves out loading and compiling."""
    kicks, draws = engines.write_kicks(version.scratch), version.scratch / "draws.csv"
    script = [version.checkout / ".venv/bin/python", "-m", "benchmarks.python_engines", "spotkick"]
    version.run("make", "install")  # a first build leaves out what the script imports
    seconds = []
    for seed in engines.SEEDS:
        whole = version.run(*script, kicks, str(seed), draws)
        seconds.append(pd.read_csv(draws)["seconds"][0].item())
    yield "conversion's original form on 28,000 kicks", replace(whole, seconds=median(seconds))
