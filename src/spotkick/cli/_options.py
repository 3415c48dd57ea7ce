"""Options that several subcommands share."""

from pathlib import Path

import click

from spotkick.warehouse.folder import Warehouse
from spotkick.warehouse.format import is_outdated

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
