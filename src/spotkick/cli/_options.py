"""What several subcommands share: options, and the files that they read and write."""

from pathlib import Path

import click

from spotkick.files.format import is_outdated
from spotkick.files.warehouse import Warehouse
from spotkick.files.whole_file import write_whole

FOLDER = click.Path(file_okay=False, path_type=Path)
DEFAULT_DATA = Path("data")


def _expand_home(ctx: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    """Shells leave the ~ alone in --data=~/kicks."""
    return path and path.expanduser()


# None when not given: only then may a build fall back on the demo.
data_option = click.option(
    "--data",
    type=FOLDER,
    envvar="SPOTKICK_DATA",
    show_envvar=True,
    callback=_expand_home,
    help=f"The folder of match files and sheets.  [default: {DEFAULT_DATA}]",
)

warehouse_option = click.option(
    "--warehouse",
    type=FOLDER,
    envvar="SPOTKICK_WAREHOUSE",
    default="warehouse",
    show_default=True,
    show_envvar=True,
    callback=_expand_home,
    help="The folder for spotkick.duckdb and all else that a build keeps.",
)

vars_option = click.option(
    "--vars",
    "settings",
    default="{}",
    metavar="YAML",
    help="Settings, as for dbt: '{priors: vague, draws: 2000}'.",
)


def published_file(warehouse: Path) -> Path:
    """The published file of a warehouse folder, for subcommands that read it."""
    published = Warehouse(warehouse).published
    if not published.is_file():
        raise click.ClickException(f"There is no {published}. Run `spotkick build` first.")
    if is_outdated(published):
        raise click.ClickException(
            f"{published} is from an earlier version of spotkick. Run `spotkick build` again."
        )
    return published


def require_suffix(option: str, path: Path | None, *suffixes: str) -> None:
    """So that a slip cannot overwrite a match file or the warehouse."""
    if path and path.suffix.lower() not in suffixes:
        raise click.BadParameter(f"end its name in {suffixes[0]}", param_hint=option)


def write_output(path: Path, text: str) -> None:
    try:
        write_whole(path, text)
    except OSError as error:
        raise click.ClickException(f"Cannot write {path}: {error.strerror}") from None
