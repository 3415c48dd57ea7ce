"""`spotkick add`."""

from pathlib import Path

import click

from spotkick.cli._options import DEFAULT_DATA, data_option


@click.command()
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@data_option
@click.option(
    "--into",
    default="",
    metavar="NAME",
    help="A subfolder. For WhoScored's events, their competition and season: 'La Liga_2425'.",
)
def add(files: tuple[Path, ...], data: Path | None, into: str) -> None:
    """Put sheets in the data folder, each with its mapping file, and show how they read.

    Overwrites nothing. After you edit a mapping file, run it again to see the result.
    """
    from spotkick.read.adding.steps import add_file
    from spotkick.read.decoding import UnreadableError
    from spotkick.read.sheets.folder import FilesError
    from spotkick.read.sheets.problems import located

    errors = []
    for file in files:
        try:
            for line in add_file(file, data or DEFAULT_DATA, into):
                click.echo(line)
        except FilesError as error:
            errors.append(str(error))
        except (UnreadableError, OSError) as error:
            errors.append(located(error, str(file)))
    if errors:
        raise click.ClickException("\n\n".join(errors))
