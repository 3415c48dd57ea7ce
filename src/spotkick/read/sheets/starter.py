"""The empty sheets that `spotkick init` gives a club, with the mapping files that read them."""

from pathlib import Path

from spotkick.read.sheets.mapping import inline

FOLDER = Path("sheets", "club")
CLUB_FILE = "_folder.yml"

_DATE = "Date (day/month/year)"
_KICK_TYPE = "Kick type (in play or shootout)"
_KICK = (
    *("Outcome", "Shot side (as the taker sees it)", "Dive side (as the taker sees it)"),
    *("Shot height", "Run-up"),
)
HEADINGS = {
    "squad.csv": ("Player", "Shirt", "Position", "Foot"),
    "training.csv": (_DATE, "Taker", "Keeper", *_KICK, "Drill", "Note"),
    "matches.csv": (
        *(_DATE, "Opponent", _KICK_TYPE, "Taken by (us or them)", "Taker", "Keeper"),
        *(*_KICK, "Video link", "Note"),
    ),
    "scouting.csv": (
        *(_DATE, "Taker's team", "Keeper's team", _KICK_TYPE, "Taker", "Foot", "Keeper"),
        *(*_KICK, "Video link", "Note"),
    ),
}
_CLUB = """\
# What holds for every sheet in this folder.
constants:
  team: {club}  # your club's name
  population: {population}  # men or women
date_order: day_first  # or month_first
cues: [Drill]  # add any column of your own that may give a taker away: [Drill, Fatigue]
may_be_empty: true
"""


def starter_files(club: str, population: str) -> dict[str, str]:
    # Without the byte order mark, Excel would save names in the computer's own code page.
    sheets = {name: f"\ufeff{','.join(headings)}\r\n" for name, headings in HEADINGS.items()}
    return sheets | {
        CLUB_FILE: _CLUB.format(club=inline(club), population=population),
        "training.yml": "constants: {kick_type: training}\n",
        "scouting.yml": "constants: {team: ''}  # a taker with no team is not ours\n",
    }
