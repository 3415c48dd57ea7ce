"""Fill in what a sheet's columns say between them."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain

from spotkick.read.sheets import dates
from spotkick.read.sheets.problems import Issue
from spotkick.read.sheets.sides import as_listed
from spotkick.read.sheets.table import map_distinct
from spotkick.read.sheets.translate import Column

type Kicks = dict[str, Column]

# With no score, date or round beside the two names.
_FIXTURE = re.compile(r"(?!.*(?:\d\W\d|[:,(]))(.+?) (vs?\.?|[-\u2013]) (.+)", re.IGNORECASE)


def complete(kicks: Kicks) -> list[Issue]:
    """Changes `kicks` in place."""
    _unify_case(kicks, ("team", "opponent", "home_team", "away_team"))
    _unify_case(kicks, ("competition",))
    _unify_case(kicks, ("match",), spared=filter(_is_id, set(kicks.get("match", [])) - {None}))
    issues = []
    if "home_team" in kicks and "away_team" in kicks:
        _name_sides(kicks)
        issues += _teams_not_listed(kicks)
    if "match" in kicks and "team" in kicks and "opponent" not in kicks:
        kicks["opponent"] = _opponents_in(kicks["match"], kicks["team"])
    if "us_or_them" in kicks:
        _turn_their_kicks_round(kicks)
    if "home_team" in kicks and "team" in kicks:
        _fill(kicks, "home_or_away", _listed_sides(kicks))
    if "period" in kicks:
        _fill(kicks, "kick_type", kicks["period"])
    return [*issues, *_read_scores(kicks), *_drop_placeholder_dates(kicks)]


def _fill(kicks: Kicks, column: str, values: Column) -> None:
    kicks[column] = [a or b for a, b in zip(kicks.get(column, values), values, strict=True)]


def _is_id(label: str) -> bool:
    """`aB3x` and `Ab3X` are two ids, while `Final` and `FINAL` are one word."""
    is_word = label.isalpha() and (label.islower() or label.isupper() or label.istitle())
    return " " not in label and not is_word


def _unify_case(kicks: Kicks, columns: Iterable[str], spared: Iterable[str] = ()) -> None:
    """Labels that differ only in letter case take their commonest spelling."""
    present = [column for column in columns if column in kicks]
    by_row = zip(*(kicks[column] for column in present), strict=True)
    commonest: dict[str, str] = {}
    for label, _ in Counter(filter(None, chain.from_iterable(by_row))).most_common():
        commonest.setdefault(label.casefold(), label)
    kept = set(spared)
    for column in present:
        kicks[column] = map_distinct(
            kicks[column], lambda label: label if label in kept else commonest[label.casefold()]
        )


def _name_sides(kicks: Kicks) -> None:
    """The taker's team and its opponent, from who was at home."""
    pairs = list(zip(kicks["home_team"], kicks["away_team"], strict=True))
    if len(given := {"team", "opponent"} & kicks.keys()) == 1:
        [column] = given
        kicks[column] = [*map(as_listed, kicks[column], kicks["home_team"], kicks["away_team"])]
    if "home_or_away" in kicks:
        sides = zip(pairs, kicks["home_or_away"], strict=True)
        _fill(kicks, "team", [{"home": home, "away": away}.get(at) for (home, away), at in sides])
    for known, other in (("team", "opponent"), ("opponent", "team")):
        if known in kicks:
            named = zip(pairs, kicks[known], strict=True)
            _fill(kicks, other, [team and {a: b, b: a}.get(team) for (a, b), team in named])
    if "team" not in kicks and "date" in kicks:
        dated = zip(kicks["date"], pairs, strict=True)
        _fill(kicks, "match", [day and a and b and f"{day} {a} v {b}" for day, (a, b) in dated])


def _turn_their_kicks_round(kicks: Kicks) -> None:
    """The sheet has our own team as `team`, whoever kicks."""
    blank = [None] * len(kicks["us_or_them"])
    rows = [*zip(*(kicks.get(x, blank) for x in ("us_or_them", "team", "opponent")), strict=True)]
    kicks["team"] = [them if side == "them" else us for side, us, them in rows]
    kicks["opponent"] = [us if side == "them" else them for side, us, them in rows]


def _opponents_in(labels: Column, teams: Column) -> Column:
    """From labels such as "Ayr v Bude", of which the team is one side."""
    known = set(teams)

    def opponent(pair: tuple[str | None, str | None]) -> str | None:
        if not (fixture := _FIXTURE.fullmatch(pair[0] or "")):
            return None
        first, between, second = fixture.groups()
        other = {first: second, second: first}.get(as_listed(pair[1], first, second) or "")
        # A dash also stands in "Training - Ayr".
        return other if between[0] in "vV" or other in known else None

    return map_distinct([*zip(labels, teams, strict=True)], opponent)


def _teams_not_listed(kicks: Kicks) -> list[Issue]:
    columns = (kicks.get(name, ()) for name in ("team", "opponent", "home_team", "away_team"))
    return [
        Issue(row, "team_not_in_match", f"'{team or other}' is neither '{home}' nor '{away}'.")
        for row, team, other, home, away in zip(kicks["source_row"], *columns, strict=False)
        if home and away and bool(team) != bool(other)
    ]


def _listed_sides(kicks: Kicks) -> Column:
    """Whether the taker's team is the one listed at home, even on a neutral ground."""
    opponents = kicks.get("opponent", [None] * len(kicks["team"]))
    homes = map(as_listed, kicks["home_team"], kicks["team"], opponents)
    sides = zip(homes, kicks["team"], opponents, strict=True)
    return [home and {team: "home", other: "away"}.get(home) for home, team, other in sides]


def _read_scores(kicks: Kicks) -> list[Issue]:
    """A score puts the home team first. Without one, `2-1` might be from either side."""
    if "score_before" not in kicks:
        return []
    if not {"home_team", "team"} <= kicks.keys():
        detail = (
            "Not read: score_before, which needs home_team and team to say whose goals come first. "
            "Add them, or give the taker's lead as score_difference."
        )
        return [Issue(None, "unread_column", detail)]
    signs = map_distinct(_listed_sides(kicks), {"home": 1, "away": -1}.get)
    leads = kicks.get("score_difference", [None] * len(signs))
    kicks["score_difference"] = [
        given if given is not None or None in (sign, score) else sign * (score[0] - score[1])
        for given, sign, score in zip(leads, signs, kicks["score_before"], strict=True)
    ]
    return []


def _drop_placeholder_dates(kicks: Kicks) -> list[Issue]:
    days = [day for day in kicks.get("date", []) if day]
    if not dates.are_placeholders(set(days), len(days)):
        return []
    kicks.setdefault("season", map_distinct(kicks.pop("date"), lambda day: str(day.year)))
    detail = "Every date is the same day of a year, so only the year is kept."
    return [Issue(None, "placeholder_dates", detail)]
