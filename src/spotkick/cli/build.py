"""`spotkick build`."""

from pathlib import Path

import click

from spotkick.cli._options import data_option, vars_option, warehouse_option


@click.command()
@data_option
@warehouse_option
@vars_option
@click.option("--full-refresh", is_flag=True, help="Read every match file again, changed or not.")
@click.option("--verbose", is_flag=True, help="Show dbt's own log, a line for every step.")
def build(
    data: Path | None, warehouse: Path, settings: str, full_refresh: bool, verbose: bool
) -> None:
    """Read the data, fit the models and publish spotkick.duckdb.

    With no data at all, builds a simulated demo league.
    """
    from spotkick.warehouse.build import BuildError, run_build

    try:
        run_build(data, warehouse, settings, full_refresh=full_refresh, verbose=verbose)
    except BuildError as error:
        raise click.ClickException(str(error)) from error
