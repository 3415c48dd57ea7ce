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
    import duckdb

    from spotkick.build.receipt import Receipt
    from spotkick.files.warehouse import Warehouse
    from spotkick.quality.checkup.facts import MODELS, SHEET_READERS, read_facts
    from spotkick.quality.checkup.page import render_page

    database = Warehouse(warehouse).build_database
    receipt = Receipt(data, warehouse, settings)
    if not receipt.stands("check", [database]):
        readers = SHEET_READERS if receipt.stands("check", [database], but_for_sheets=True) else ()
        # dbt takes seconds to load.
        from spotkick.build.project import BuildError, build_only

        try:
            build_only(MODELS, readers, data, warehouse, settings)
        except BuildError as error:
            raise click.ClickException(str(error)) from error
        receipt.write("check", [database])
    with duckdb.connect(database, read_only=True) as connection:
        connection.execute("set search_path = 'main,intermediate'")
        click.echo(render_page(read_facts(connection), database))
