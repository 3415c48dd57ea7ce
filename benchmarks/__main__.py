"""Runs the benchmarks and prints their figures as Markdown tables."""

import os
import platform
import shlex
import shutil
import tempfile
from pathlib import Path

import click
import pandas as pd
import psutil

from benchmarks import backtest, builds, clubs, engines, merging, periods, reading, routes, waits
from benchmarks.identity import judge, weights

PARTS = (
    *("backtest", "clubs", "engines", "merging", "reading", "routes"),
    *builds.SCENARIOS,
    *waits.WAITS,
)
ON_REAL_DATA = ("identity", "periods", "weights")


def show(title: str, table: pd.DataFrame, digits: int = 3) -> None:
    click.echo(f"\n## {title}\n")
    rows = [table.columns, ["---"] * table.shape[1], *table.round(digits).astype(object).to_numpy()]
    for row in rows:
        click.echo("| " + " | ".join("" if pd.isna(cell) else str(cell) for cell in row) + " |")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice([*PARTS, *ON_REAL_DATA]))
@click.option("--rscript", default="Rscript", help="The command that runs R with brms installed.")
@click.option("--keep", type=click.Path(path_type=Path), help="A folder to leave the files in.")
@click.option(
    "--baseline-seeds",
    type=click.IntRange(1, len(engines.SEEDS)),
    default=len(engines.SEEDS),
    help="How many seeds the slow engines get.",
)
@click.option("--against", default="261c739", help="The commit that HEAD's waits are set beside.")
@click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="A data folder of your own, which `rebuilds` needs and `backtest` takes.",
)
@click.option("--vars", "settings", default="{}", help="Settings for `backtest`, as for dbt.")
@click.option(
    "--mixed",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The build.duckdb of the mixed data, for `identity`, `periods` and `weights`.",
)
@click.option(
    "--sofascore",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The sheet of examples/mappings/sofascore.yml, for `identity` and `backtest`.",
)
def main(
    parts: tuple[str, ...],
    rscript: str,
    keep: Path | None,
    baseline_seeds: int,
    against: str,
    data: Path | None,
    settings: str,
    mixed: Path,
    sofascore: Path,
) -> None:
    """Measure PARTS, or all that need no real data. Close other work first."""
    if "rebuilds" in parts and not data:
        raise click.UsageError("rebuilds needs --data")
    if (set(ON_REAL_DATA) & set(parts) and not mixed) or ("identity" in parts and not sofascore):
        raise click.UsageError("periods and weights need --mixed, and identity --sofascore too")
    parts = parts or PARTS
    if "routes" in parts and "demo" not in parts:
        parts = (*parts, "demo")  # whose fits it runs again
    memory = psutil.virtual_memory().total / 1e9
    click.echo(f"{platform.machine()}, {os.cpu_count()} cores, {memory:.0f} GB")
    with tempfile.TemporaryDirectory() as scratch:
        folder = (keep or Path(scratch)).absolute()
        folder.mkdir(parents=True, exist_ok=True)
        if "engines" in parts:
            r_command = shlex.split(rscript)
            if not shutil.which(r_command[0]):
                click.echo(f"{r_command[0]} is not installed, so brms is left out.")
                r_command = []
            runs = engines.run_all(folder, r_command, baseline_seeds)
            show("conversion, each run", runs)
            show("conversion, median of the seeds", engines.medians(runs))
        if "identity" in parts:
            show("identity", judge.run(mixed, sofascore, against, folder), digits=4)
        if "weights" in parts:
            for title, table in zip(("careers", "names"), weights.run(mixed), strict=True):
                show(f"weights of {title}", table, digits=1)
        if "periods" in parts:
            show("periods against refits", periods.run(mixed.with_name("spotkick.duckdb")))
        if "clubs" in parts:
            show("simulated clubs", clubs.run(folder))
        if "merging" in parts:
            show("merging", merging.run(folder))
        if "reading" in parts:
            show("reading", reading.run(folder))
        if "backtest" in parts:
            for title, table in backtest.run(data, sofascore, settings, folder / "backtest"):
                show(title, table)
        for name in (part for part in parts if part in builds.SCENARIOS):
            for title, table in builds.run(name, folder):
                show(f"{name}: {title}", table)
        if "routes" in parts:
            show("routes to nutpie", routes.run(folder / "demo"))
        if wanted := [part for part in parts if part in waits.WAITS]:
            show("waits", waits.run(wanted, against, data, folder))


main()
