"""`spotkick plan`."""

from pathlib import Path

import click

from spotkick.cli._options import published_file, warehouse_option


@click.command()
@click.argument("match_file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@warehouse_option
@click.option(
    "--sheet",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where to write the keeper's sheet.  [default: <warehouse>/<match file>-keeper.html]",
)
def plan(match_file: Path, warehouse: Path, sheet: Path | None) -> None:
    """Plan a shootout between the two squads in MATCH_FILE.

    Prints who should kick, where to dive and aim, and the odds, and writes a one-page sheet for
    the keeper. Reads the last build and fits nothing.
    """
    from spotkick.decoding import UnreadableError
    from spotkick.plan import PlanError
    from spotkick.plan.answers import make_plan
    from spotkick.plan.keeper_sheet import render_sheet
    from spotkick.plan.match_file import Match
    from spotkick.plan.terminal import print_plan
    from spotkick.yaml_file import load_yaml

    sheet = (sheet or warehouse / f"{match_file.stem}-keeper.html").expanduser()
    if sheet.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter(
            "the sheet is a web page: end its name in .html", param_hint="--sheet"
        )
    try:
        made = make_plan(load_yaml(match_file, Match), published_file(warehouse))
    except (UnreadableError, PlanError) as error:
        raise click.ClickException(f"{match_file}: {error}") from None

    print_plan(made)
    try:
        sheet.parent.mkdir(parents=True, exist_ok=True)
        sheet.write_text(render_sheet(made), encoding="utf-8")
    except OSError as error:
        raise click.ClickException(f"Cannot write {sheet}: {error.strerror}") from None
    click.echo(f"Keeper's sheet: {sheet}")
