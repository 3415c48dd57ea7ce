"""Show how one sheet is read, without a build: `python -m spotkick.sheets FILE`."""

import sys
from pathlib import Path

import click
import pyarrow.compute as pc
import pyarrow.csv

from spotkick.sheets.folder import read_files
from spotkick.sheets.mapping_files import MappingFiles
from spotkick.sheets.records import KICK_COLUMNS


@click.command()
@click.argument("sheet", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def preview(sheet: Path) -> None:
    """Print SHEET's kicks as CSV, and its issues and errors on standard error."""
    sheet = sheet.absolute()
    # Folders' mapping files count from sheets/ down.
    root = next((folder for folder in sheet.parents if folder.name == "sheets"), sheet.parent)
    folders = [folder for folder in sheet.parents if folder.is_relative_to(root)]
    mappings = MappingFiles(file for folder in folders for file in sorted(folder.iterdir()))
    records = read_files(root, [sheet], mappings, are_all=False)
    if errors := records["error"].drop_null().to_pylist():
        raise click.ClickException("\n".join(errors))
    for issue in records.filter(pc.field("issue").is_valid()).to_pylist():
        click.echo(f"row {issue['source_row'] or '-'}: {issue['detail']}", err=True)
    kicks = records.filter(pc.field("sheet_order").is_valid())
    filled = [column for column in KICK_COLUMNS if kicks[column].null_count < len(kicks)]
    pyarrow.csv.write_csv(kicks.select(filled), sys.stdout.buffer)


if __name__ == "__main__":
    preview()
