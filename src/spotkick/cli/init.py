"""`spotkick init`."""

import shlex
from pathlib import Path

import click

from spotkick.cli._options import DEFAULT_DATA, data_option, write_output

PURPOSES = {
    "squad.csv": "your players",
    "training.csv": "kicks in training",
    "matches.csv": "kicks in your matches, by either side",
    "scouting.csv": "kicks in other teams' matches",
}


@click.command()
@data_option
@click.option(
    "--club", default="Our club", show_default=True, metavar="NAME", help="Your club's name."
)
@click.option(
    "--population",
    type=click.Choice(["men", "women"], case_sensitive=False),
    default="men",
    show_default=True,
    help="Whose football it is.",
)
def init(data: Path | None, club: str, population: str) -> None:
    """Write a club's empty sheets: squad, training, matches and scouting.

    Overwrites nothing.
    """
    from spotkick.read.sheets.starter import CLUB_FILE, FOLDER, starter_files

    if not (club := " ".join(club.split())):
        raise click.BadParameter("give a name", param_hint="--club")
    folder, files = (data or DEFAULT_DATA) / FOLDER, starter_files(club, population)
    kept = [name for name in files if (folder / name).exists() or (folder / name).is_symlink()]
    for name in files.keys() - kept:
        write_output(folder / name, files[name])

    click.echo(f"In {folder}:")
    for name, purpose in PURPOSES.items():
        click.echo(f"  {name:<14}{'already there, and left as it is' if name in kept else purpose}")
    said = "as it was" if CLUB_FILE in kept else f"{club} ({population})"
    click.echo(f"The club is {said}. To change its name, or men or women, edit {CLUB_FILE} there.")
    check = f"spotkick check --data {shlex.quote(str(data))}" if data else "spotkick check"
    click.echo(
        f"Fill in any of the sheets, with a row for each kick or player. Then run `{check}`."
    )
