"""Read one cell: a word, a name, a length or a minute. None means that it could not be read."""

import re

from spotkick.sheets.mapping import Unit
from spotkick.sheets.text import word_key
from spotkick.sheets.vocabulary import WORDS

GOAL_WIDTH_M, GOAL_HEIGHT_M = 7.32, 2.44
OPTA_GOAL_WIDTH, OPTA_GOAL_HEIGHT, OPTA_MIDDLE = 9.6, 38.0, 50.0

_METRES_PER = {"metres": 1.0, "centimetres": 0.01, "yards": 0.9144, "feet": 0.3048}
_UNIT_SIGNS: dict[str, Unit] = {"m": "metres", "cm": "centimetres", "yd": "yards", "ft": "feet"}
_LENGTH = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,2})?) ?(m|cm|yd|ft)?")
_LEDGER_NEGATIVE = re.compile(r"^(?:\(([\d.]+)\)|([\d.]+)-)$")
_MINUTE = re.compile(r"(\d{1,3})['\u2019\u2032]?(?: ?\+ ?\d+|:\d\d)?['\u2019\u2032.]?(?: ?mins?)?")
_TO_PLAIN_NUMBER = str.maketrans({",": ".", "\u2212": "-", "\u2013": "-"})
_LATEST_MINUTE = 150


def usual_meaning(column: str, word: str) -> str | None:
    return WORDS[column].get(" ".join(re.sub(r"(?<=\w)[-_]|[.!]$", " ", word_key(word)).split()))


def metres(column: str, text: str, unit: Unit) -> float | None:
    """No goal-mouth length runs into thousands, so a comma is always a decimal one."""
    plain = _LEDGER_NEGATIVE.sub(r"-\1\2", word_key(text).translate(_TO_PLAIN_NUMBER))
    length = _LENGTH.fullmatch(plain)
    if not length:
        return None
    number, unit = float(length[1]), _UNIT_SIGNS.get(length[2], unit)
    if unit != "opta":
        return number * _METRES_PER[unit]
    if column == "x_m":  # Opta counts up towards the taker's left.
        return (OPTA_MIDDLE - number) * GOAL_WIDTH_M / OPTA_GOAL_WIDTH
    return number * GOAL_HEIGHT_M / OPTA_GOAL_HEIGHT


def minute(text: str) -> int | None:
    """Stoppage time counts as the last minute of its half: `45+2` is 45."""
    found = _MINUTE.fullmatch(word_key(text))
    return int(found[1]) if found and int(found[1]) <= _LATEST_MINUTE else None
