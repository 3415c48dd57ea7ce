"""`spotkick build`."""

from pathlib import Path

import click

from spotkick.cli._options import data_option, vars_option, warehouse_option, write_output


@click.command()
@data_option
@warehouse_option
@vars_option
@click.option(
    "--full-refresh", is_flag=True, help="Build, and read every match file, changed or not."
)
@click.option("--verbose", is_flag=True, help="Show dbt's own log, a line for every step.")
def build(
    data: Path | None, warehouse: Path, settings: str, full_refresh: bool, verbose: bool
) -> None:
    """Read the data, fit the models and publish spotkick.duckdb.

    With no data at all, builds a simulated demo league.
    """
    from spotkick.build.receipt import Receipt
    from spotkick.files.warehouse import Warehouse

    folder, receipt = Warehouse(warehouse), Receipt(data, warehouse, settings)
    if not full_refresh and receipt.stands("build", folder.results):
        from spotkick.build.changes import as_markdown, none_since

        changes = none_since(folder.published)
        write_output(folder.changes, as_markdown(changes))
        click.echo(f"{' '.join(changes['build'])} {folder.published} is up to date.")
        return

    from spotkick.bayes.settings import Form
    from spotkick.build.fits.workers import WORKERS

    # dbt takes seconds to load and to parse. Meanwhile the workers load their own libraries and,
    # unless a setting may change it, compile the model that every build fits.
    WORKERS.compile_ahead(["conversion"] if settings == "{}" else [], Form("informed"))
    from spotkick.build.project import BuildError, run_build

    try:
        run_build(data, warehouse, settings, full_refresh=full_refresh, verbose=verbose)
    except BuildError as error:
        raise click.ClickException(str(error)) from error
    receipt.write("build", folder.results)
    receipt.write("check", [folder.build_database])
