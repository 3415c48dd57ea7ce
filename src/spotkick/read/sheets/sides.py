"""Finds a taker's team among a row's home and away teams, which may be spelled otherwise."""

import csv
from functools import cache

from spotkick.files.locations import project_folder
from spotkick.identity.names import Likeness, likeness, team_key, words_of

COUNTRIES = project_folder() / "seeds" / "countries.csv"


def as_listed(team: str | None, home: str | None, away: str | None) -> str | None:
    """The one of the two that `team` is, or else `team` itself."""
    if not (team and home and away) or team in (home, away):
        return team
    fits = [side for side in (home, away) if _words(side) == _words(team)] or [
        side
        for side in (home, away)
        if likeness(_words(side), _words(team)) > Likeness.NEAR_FIRST_NAME
    ]
    return fits[0] if len(fits) == 1 else team


@cache
def _words(team: str) -> tuple[str, ...]:
    return tuple(team_key(_countries().get(words_of(team), team)).split("-"))


@cache
def _countries() -> dict[tuple[str, ...], str]:
    with COUNTRIES.open(encoding="utf-8") as file:
        return {words_of(row["name"]): row["country"] for row in csv.DictReader(file)}
