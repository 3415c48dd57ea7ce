"""How the templates write numbers and dates. scripts/format.js does the same in the browser."""

import re
from datetime import date

UNKNOWN = "\N{EN DASH}"


def number(value: float | None, digits: int = 0, sign: str = "") -> str:
    if value is None:
        return UNKNOWN
    return f"{value:{sign}z,.{digits}f}".replace("-", "\N{MINUS SIGN}")


def percent(share: float | None, digits: int = 0) -> str:
    return UNKNOWN if share is None else f"{number(100 * share, digits)}%"


def chance(probability: float | None) -> str:
    """Neither rounding nor a finite number of draws may claim certainty."""
    if probability is None:
        return UNKNOWN
    if probability >= 0.995:
        return ">99%"
    return "<1%" if probability < 0.005 else f"{probability:.0%}"


def points(change: float, sign: str = "") -> str:
    return number(100 * change, 1, sign)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def day(value: date) -> str:
    return f"{value.day} {value:%B %Y}"


def period(text: str) -> str:
    """A day given as 2020-05-31, or a season as it stands."""
    return day(date.fromisoformat(text)) if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else text


FILTERS = {x.__name__: x for x in (number, percent, chance, points, counted, day, period)}
