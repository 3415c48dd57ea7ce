"""`spotkick plan`."""

from datetime import date
from pathlib import Path
from typing import BinaryIO

import click

from spotkick.cli._options import (
    FOLDER,
    published_file,
    require_suffix,
    warehouse_option,
    write_output,
)

FILE = click.Path(dir_okay=False, path_type=Path)
SQUAD = click.File("rb")
STANDARD_OUTPUT = Path("-")


@click.command()
@click.argument(
    "match_file", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option(
    "--us", metavar="TEAM", help="Our team, to draft a match file in place of giving one."
)
@click.option("--them", metavar="TEAM", help="Theirs. Write new:NAME for a team with no record.")
@click.option("--our-squad", type=SQUAD, help="Our players, a name a line; - reads what you paste.")
@click.option("--their-squad", type=SQUAD, help="Theirs.")
@click.option(
    "--population",
    type=click.Choice(["men", "women"], case_sensitive=False),
    help="For teams that are in both.  [default: the one with most kicks]",
)
@warehouse_option
@click.option("--output", type=FOLDER, help="The folder to write to.  [default: the warehouse]")
@click.option(
    "--sheet",
    type=FILE,
    help="Where to write the keeper's sheet.  [default: <output>/<match file>-keeper.html]",
)
@click.option("--json", "json_file", type=FILE, help="Write the whole plan as data; - prints it.")
def plan(
    match_file: Path | None,
    us: str | None,
    them: str | None,
    our_squad: BinaryIO | None,
    their_squad: BinaryIO | None,
    population: str | None,
    warehouse: Path,
    output: Path | None,
    sheet: Path | None,
    json_file: Path | None,
) -> None:
    """Plan a shootout between two teams, or between the squads in MATCH_FILE.

    Writes a dossier for the staff, a sheet for the keeper and a page to follow the shootout on a
    phone, which an iPhone must get from a web host. Reads the last build and fits nothing.
    """
    from spotkick.pages import plan as planning
    from spotkick.pages.plan.answers import Plan
    from spotkick.pages.plan.draft import draft_match
    from spotkick.pages.plan.match_file import Match
    from spotkick.pages.plan.pages import Pages, as_data
    from spotkick.pages.plan.pasted import read_squad
    from spotkick.pages.plan.terminal import summary
    from spotkick.pages.shell import PageError
    from spotkick.pages.shell.published import open_published
    from spotkick.read.decoding import UnreadableError
    from spotkick.read.yaml_file import load_yaml, parse_yaml

    if (us or them or population or our_squad or their_squad) if match_file else not (us and them):
        raise click.UsageError("Give either a match file, or both --us and --them.")
    require_suffix("--sheet", sheet, ".html", ".htm")
    require_suffix("--json", None if json_file == STANDARD_OUTPUT else json_file, ".json")
    folder, today = (output or warehouse).expanduser(), date.today()

    files: dict[str, tuple[Path, str]] = {}
    requests: list[str] = []
    try:
        with open_published(published_file(warehouse), planning.FOLDER) as published:
            if match_file:
                match = load_yaml(match_file, Match)
                stem = match_file.stem
            else:
                pasted = [read_squad(file) if file else None for file in (our_squad, their_squad)]
                draft = draft_match(str(us), str(them), population, published, today, pasted)
                requests = draft.requests
                match, path = parse_yaml(draft.text, Match), draft.path_in(folder)
                files["Match file"], stem = (path, draft.text), path.stem
            made = Plan(match, published, today)
    except (UnreadableError, PageError) as error:
        raise click.ClickException(f"{match_file}: {error}" if match_file else str(error)) from None

    pages = Pages(made)
    files["Dossier"] = folder / f"{stem}-dossier.html", pages.render("dossier")
    files["Keeper's sheet"] = sheet or folder / f"{stem}-keeper.html", pages.render("keeper_sheet")
    files["On the night"] = folder / f"{stem}-live.html", pages.render("live")
    site = pages.site(folder / f"{stem}-site")
    files["For a web host"] = next(iter(site.items()))
    if json_file and json_file != STANDARD_OUTPUT:
        files["Data"] = json_file, as_data(made)
    for path, text in (dict(files.values()) | site).items():
        write_output(path.expanduser(), text)

    if json_file == STANDARD_OUTPUT:
        click.echo(as_data(made).encode(), nl=False)
    listing = [f"{label + ':':<16}{path}" for label, (path, _) in files.items()]
    click.echo("\n".join([summary(made, requests), "", *listing]), err=json_file == STANDARD_OUTPUT)
