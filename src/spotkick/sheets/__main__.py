"""Show how one sheet is read, without a build: `python -m spotkick.sheets FILE`."""

import sys
from pathlib import Path

import click
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from spotkick.sheets.folder import SCHEMA, mapping_files, read_file
from spotkick.sheets.vocabulary import COLUMNS


@click.command()
@click.argument("sheet", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def preview(sheet: Path) -> None:
    """Print SHEET's kicks as CSV, and its issues and errors on standard error."""
    tables = read_file(sheet.parent, sheet, mapping_files(sheet, sorted(sheet.parent.iterdir())))
    records = pa.concat_tables([SCHEMA.empty_table(), *tables])
    if errors := records["error"].drop_null().to_pylist():
        raise click.ClickException("\n".join(errors))
    for issue in records.filter(pc.field("issue").is_valid()).to_pylist():
        click.echo(f"row {issue['source_row'] or '-'}: {issue['detail']}", err=True)
    kicks = records.filter(pc.field("position").is_valid())
    filled = [column for column in COLUMNS if kicks[column].null_count < len(kicks)]
    pyarrow.csv.write_csv(kicks.select(filled), sys.stdout.buffer)


if __name__ == "__main__":
    preview()
