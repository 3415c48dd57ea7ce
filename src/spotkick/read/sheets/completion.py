"""Fill in what a sheet's columns say between them."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import chain, starmap

from spotkick.files.locations import project_folder
from spotkick.identity.names import Likeness, likeness, team_key, words_of
from spotkick.read.sheets import dates
from spotkick.read.sheets.kicks import Column, Kicks, map_distinct
from spotkick.read.sheets.problems import Issue

COUNTRIES = project_folder() / "seeds" / "countries.csv"
# With no score, date or round beside the two names.
_FIXTURE = re.compile(r"(?!.*(?:\d\W\d|[:,(]))(.+?) (vs?\.?|[-\u2013]) (.+)", re.IGNORECASE)


def complete(kicks: Kicks) -> list[Issue]:
    """Changes `kicks` in place."""
    _unify_case(kicks, ("team", "opponent", "home_team", "away_team"))
    _unify_case(kicks, ("competition",))
    _unify_case(kicks, ("match",), spared=filter(_is_id, set(kicks["match"]) - {None}))
    issues = _name_sides(kicks) if kicks.has("home_team", "away_team") else []
    if kicks.has("match", "team") and "opponent" not in kicks:
        kicks["opponent"] = _opponents_in_labels(kicks)
    if "us_or_them" in kicks:
        # The sheet has our own team as `team`, whoever kicks.
        rows = [*kicks.rows("us_or_them", "team", "opponent")]
        kicks["team"] = [them if side == "them" else us for side, us, them in rows]
        kicks["opponent"] = [us if side == "them" else them for side, us, them in rows]
    if kicks.has("home_team", "team"):
        _read_from_the_takers_side(kicks)
    elif "score_before" in kicks:
        detail = (
            "Not read: score_before, which needs home_team and team to say whose goals come first. "
            "Add them, or give the taker's lead as score_difference."
        )
        issues.append(Issue(None, "unread_column", detail))
    if "period" in kicks:
        kicks.fill("kick_type", kicks["period"])
    if dates.are_placeholders([day for day in kicks["date"] if day]):
        kicks.setdefault("season", map_distinct(kicks.pop("date"), lambda day: str(day.year)))
        detail = "Every date is the same day of a year, so only the year is kept."
        issues.append(Issue(None, "placeholder_dates", detail))
    return issues


def _is_id(label: str) -> bool:
    """`aB3x` and `Ab3X` are two ids, while `Final` and `FINAL` are one word."""
    is_word = label.isalpha() and (label.islower() or label.isupper() or label.istitle())
    return " " not in label and not is_word


def _unify_case(kicks: Kicks, columns: Iterable[str], spared: Iterable[str] = ()) -> None:
    """Labels that differ only in letter case take their commonest spelling."""
    present = [column for column in columns if column in kicks]
    commonest: dict[str, str] = {}
    for label, _ in Counter(filter(None, chain.from_iterable(kicks.rows(*present)))).most_common():
        commonest.setdefault(label.casefold(), label)
    kept = set(spared)
    for column in present:
        kicks[column] = map_distinct(
            kicks[column], lambda label: label if label in kept else commonest[label.casefold()]
        )


def _name_sides(kicks: Kicks) -> list[Issue]:
    """The taker's team and its opponent, from who was at home."""

    def beside_both(column: str) -> Iterable[tuple]:
        return kicks.rows(column, "home_team", "away_team")

    if len(given := {"team", "opponent"} & kicks.keys()) == 1:
        [column] = given
        kicks[column] = [*starmap(_as_listed, beside_both(column))]
    if "home_or_away" in kicks:
        sides = beside_both("home_or_away")
        kicks.fill("team", [{"home": home, "away": away}.get(at) for at, home, away in sides])
    for known, other in (("team", "opponent"), ("opponent", "team")):
        if known in kicks:
            kicks.fill(
                other, [team and {a: b, b: a}.get(team) for team, a, b in beside_both(known)]
            )
    if "team" not in kicks and "date" in kicks:
        dated = beside_both("date")
        kicks.fill("match", [day and a and b and f"{day} {a} v {b}" for day, a, b in dated])
    rows = kicks.rows("source_row", "team", "opponent", "home_team", "away_team")
    return [
        Issue(row, "team_not_in_match", f"'{team or other}' is neither '{home}' nor '{away}'.")
        for row, team, other, home, away in rows
        if home and away and bool(team) != bool(other)
    ]


def _opponents_in_labels(kicks: Kicks) -> Column:
    """From labels such as "Ayr v Bude", of which the team is one side."""
    known = set(kicks["team"])

    def opponent(pair: tuple[str | None, str | None]) -> str | None:
        if not (fixture := _FIXTURE.fullmatch(pair[0] or "")):
            return None
        first, between, second = fixture.groups()
        other = {first: second, second: first}.get(_as_listed(pair[1], first, second) or "")
        # A dash also stands in "Training - Ayr".
        return other if between[0] in "vV" or other in known else None

    return map_distinct(kicks.rows("match", "team"), opponent)


def _read_from_the_takers_side(kicks: Kicks) -> None:
    """A score puts the team that is listed at home first, even on a neutral ground."""
    sides = [
        home and {team: "home", other: "away"}.get(_as_listed(home, team, other))
        for home, team, other in kicks.rows("home_team", "team", "opponent")
    ]
    kicks.fill("home_or_away", sides)
    if "score_before" in kicks:
        signs = map_distinct(sides, {"home": 1, "away": -1}.get)
        scores = zip(signs, kicks["score_before"], strict=True)
        kicks.fill("score_difference", [sign and x and sign * (x[0] - x[1]) for sign, x in scores])


def _as_listed(team: str | None, home: str | None, away: str | None) -> str | None:
    """The one of the two that `team` is, perhaps spelled otherwise, or else `team` itself."""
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
