"""`spotkick check`."""

from pathlib import Path

import click

from spotkick.cli._options import data_option, vars_option, warehouse_option


@click.command()
@data_option
@warehouse_option
@vars_option
def check(data: Path | None, warehouse: Path, settings: str) -> None:
    """Say what was read, merged, left out and doubted.

    Fits nothing and publishes nothing. Fails if the data would stop a build.
    """
    from spotkick.checkup.facts import MODELS, read_facts
    from spotkick.checkup.page import render_page
    from spotkick.warehouse.build import BuildError, partial_build
    from spotkick.warehouse.folder import Warehouse

    try:
        with partial_build(data, warehouse, settings, MODELS) as connection:
            facts = read_facts(connection)
    except BuildError as error:
        raise click.ClickException(str(error)) from error
    click.echo(render_page(facts, Warehouse(warehouse).build_database))
