"""Runs the benchmarks, and prints their tables or writes them into docs/figures.md."""

import os
import platform
import shlex
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import click
import pandas as pd
import psutil

from benchmarks import (
    backtest,
    clubs,
    commands,
    engines,
    merging,
    page,
    periods,
    reading,
    routes,
    skill,
    waits,
)
from benchmarks.identity import judge, weights
from benchmarks.measure import measure

type Tables = Iterable[tuple[str, pd.DataFrame]]
FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)


@dataclass(frozen=True)
class Run:
    scratch: Path
    data: Path | None
    sofascore: Path | None
    settings: str
    against: str
    waits: tuple[str, ...]
    rscript: str
    baseline_seeds: int

    def built(self, name: str, data: Path | None) -> Path:
        folder = self.scratch / name
        command = [sys.executable, "-m", "spotkick", "build", "--warehouse", folder]
        measure(command, self.scratch / "build.log", SPOTKICK_DATA=data or "")
        return folder

    @cached_property
    def warehouse(self) -> Path:
        if not self.data:
            raise click.UsageError("This needs real kicks: give --data")
        return self.built("given", self.data)


def _engines(run: Run) -> Tables:
    r_command = shlex.split(run.rscript)
    if not shutil.which(r_command[0]):
        click.echo(f"{r_command[0]} is not installed, so brms is left out.")
        r_command = []
    yield "engines", engines.medians(engines.run_all(run.scratch, r_command, run.baseline_seeds))


def _identity(run: Run) -> Tables:
    if not run.sofascore:
        raise click.UsageError("identity needs --sofascore")
    yield "identity", judge.run(run.warehouse / "build.duckdb", run.sofascore, run.scratch)


def _weights(run: Run) -> Tables:
    return zip(("careers", "names"), weights.run(run.warehouse / "build.duckdb"), strict=True)


FIGURES: dict[str, Callable[[Run], Tables]] = {
    "skill": lambda run: skill.run(run.warehouse / "spotkick.duckdb"),
    "backtest": lambda run: backtest.run(run.data, run.sofascore, run.settings, run.scratch),
    "periods": lambda run: [("periods", periods.run(run.warehouse / "spotkick.duckdb"))],
    "clubs": lambda run: [("clubs", clubs.run(run.scratch))],
    "identity": _identity,
    "waits": lambda run: [("waits", waits.run(run.waits, run.against, run.data, run.scratch))],
    "commands": lambda run: [("commands", commands.run(run.scratch))],
    "engines": _engines,
}
# For whoever works on the code. The docs do not show these.
OTHERS: dict[str, Callable[[Run], Tables]] = {
    "weights": _weights,
    "merging": lambda run: [("merging", merging.run(run.scratch))],
    "reading": lambda run: [("reading", reading.run(run.scratch))],
    "routes": lambda run: [("routes", routes.run(run.built("demo", None)))],
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice([*FIGURES, *OTHERS]))
@click.option("--write", is_flag=True, help="Put the tables into docs/figures.md.")
@click.option("--data", type=FOLDER, help="A data folder of real kicks.")
@click.option(
    "--sofascore",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The sheet of examples/mappings/sofascore.yml.",
)
@click.option("--vars", "settings", default="{}", help="Settings for `backtest`, as for dbt.")
@click.option("--against", default="261c739", help="The commit that HEAD's waits are set beside.")
@click.option("--wait", "waits", multiple=True, type=click.Choice(waits.WAITS), default=waits.WAITS)
@click.option("--rscript", default="Rscript", help="The command that runs R with brms installed.")
@click.option(
    "--baseline-seeds",
    type=click.IntRange(1, len(engines.SEEDS)),
    default=len(engines.SEEDS),
    help="How many seeds the slow engines get.",
)
@click.option("--keep", type=click.Path(path_type=Path), help="A folder to leave the files in.")
def main(parts: tuple[str, ...], write: bool, keep: Path | None, **options) -> None:
    """Measure PARTS, or all that docs/figures.md shows. Close other work first."""
    memory = psutil.virtual_memory().total / 1e9
    click.echo(f"{platform.machine()}, {os.cpu_count()} cores, {memory:.0f} GB")
    with tempfile.TemporaryDirectory() as scratch:
        run = Run((keep or Path(scratch)).absolute(), **options)
        run.scratch.mkdir(parents=True, exist_ok=True)
        for part in parts or FIGURES:
            for title, table in (FIGURES | OTHERS)[part](run):
                click.echo(f"\n## {title}\n\n{page.as_markdown(table)}")
                if write and part in FIGURES:
                    page.replace_table(title, table)


main()
