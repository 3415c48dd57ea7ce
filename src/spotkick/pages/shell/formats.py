"""How the templates write numbers, dates and tells. The report's scripts have format.js."""

import re
from datetime import date
from types import SimpleNamespace as Row
from typing import Any

UNKNOWN = "\N{EN DASH}"
OUTCOMES = {
    "goal": "Goal",
    "saved": "Saved",
    "post": "Woodwork",
    "off_target": "Off target",
    "missed": "No goal",
    "retaken": "Retaken",
}
PRONOUNS = {"men": Row(he="he", him="him", his="his"), "women": Row(he="she", him="her", his="her")}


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


def ends(row: Row, form: str = "percent", *how: object, of: str = "") -> str:
    """A row's `lower` and `upper`, or those `of` a column, as "71% to 80%"."""
    names = (f"{of}_{end}" if of else end for end in ("lower", "upper"))
    return " to ".join(FILTERS[form](getattr(row, name), *how) for name in names)


def cue_words(cue: str) -> str:
    return "run-up" if cue == "run_up" else cue.replace("_", " ")


def tell_words(tell: Row, side: str) -> str:
    """A row of `taker_tells`. `side` is the words for its zone, as the reader sees it."""
    when = f"{cue_words(tell.cue).capitalize()} {tell.cue_value}"
    count = f"{tell.n_shown} of {tell.n_kicks}"
    if tell.tells_of == "scoring":
        return f"{when}: scores {count}, otherwise {tell.n_other_shown} of {tell.n_other_kicks}"
    return f"{when}: {count} {'down the middle' if tell.shot_zone == 'centre' else f'to {side}'}"


FILTERS: dict[str, Any] = {
    form.__name__: form
    for form in (number, percent, chance, points, counted, day, period, ends, cue_words, tell_words)
}
