"""Read one cell: a word, a name, a length or a minute. None means that it could not be read."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache

from spotkick.read.sheets import dates
from spotkick.read.sheets.mapping import Frame, Unit
from spotkick.read.sheets.text import word_key
from spotkick.read.sheets.vocabulary import EMPTY_MARKS, WORDS, YES_OR_NO, ZONE_HEIGHTS

GOAL_WIDTH_M, GOAL_HEIGHT_M = 7.32, 2.44

_OPTA_FRAME: Frame = {"left_post": 54.8, "right_post": 45.2, "ground": 0, "bar": 38}
_METRES_PER = {"metres": 1.0, "centimetres": 0.01, "yards": 0.9144, "feet": 0.3048}
_UNIT_SIGNS: dict[str, Unit] = {"m": "metres", "cm": "centimetres", "yd": "yards", "ft": "feet"}
_LENGTH = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,2})?) ?(m|cm|yd|ft)?")
_LEDGER_NEGATIVE = re.compile(r"^(?:\(([\d.]+)\)|([\d.]+)-)$")
_MINUTE = re.compile(r"(\d{1,3}) ?(?:\+ ?\d+(?::\d\d)?|:\d\d)?")
_SCORE = re.compile(r"(\d{1,2}) ?[-:] ?(\d{1,2})")
_LEAD = re.compile(r"([-+]?\d{1,2})(?:\.0+)?")
_AROUND_MINUTE = re.compile(r"min(?:ut[eoa]?)?s?|(?<=\d)(?:st|nd|rd|th)|['\u2019\u2032]|\.(?!\d)")
_BETWEEN_WORDS = re.compile(r"(?<=\w)[-_/,]|[.!]$| ")
_AFTER_FIRST = re.compile(r"(?:[,/;|(]| - ).*")
_LINK = re.compile(r"[/\\]|\w\.\w")
_TO_PLAIN_NUMBER = str.maketrans({",": ".", "\u2212": "-", "\u2013": "-"})
_LATEST_MINUTE = 150
_NAMES = ("taker", "keeper", "team", "opponent", "home_team", "away_team", "competition")


@lru_cache(maxsize=4096)
def phrase_key(text: str) -> str:
    """`Left foot`, `left-foot` and `LeftFoot` are one phrase."""
    return _BETWEEN_WORDS.sub("", word_key(text))


_MEANINGS = {
    column: {phrase_key(phrase): meaning for phrase, meaning in words.items()}
    for column, words in WORDS.items()
}
_HEIGHTS = {phrase_key(zone): height for zone, height in ZONE_HEIGHTS.items()}


def usual_meaning(column: str, word: str) -> str | None:
    meaning = _MEANINGS[column].get(phrase_key(word))
    if column == "position" and not meaning:
        # Of `FW,MF`, `CB/RB` or `AM (L)`, the first is his main one.
        return _MEANINGS[column].get(phrase_key(_AFTER_FIRST.sub("", word)))
    return meaning


def height_in(zone: str) -> str | None:
    """The height that a zone such as `top left` also gives."""
    return _HEIGHTS.get(phrase_key(zone))


def link(text: str) -> str | None:
    """An address or a file's name, but not the `yes` of a column that says a video exists."""
    return text if _LINK.search(text) else None


def metres(column: str, text: str, unit: Unit, frame: Frame) -> float | None:
    """No goal-mouth length runs into thousands, so a comma is always a decimal one."""
    plain = _LEDGER_NEGATIVE.sub(r"-\1\2", word_key(text).translate(_TO_PLAIN_NUMBER))
    length = _LENGTH.fullmatch(plain)
    if not length:
        return None
    number = float(length[1])
    if length[2]:
        return number * _METRES_PER[_UNIT_SIGNS[length[2]]]
    frame = _OPTA_FRAME | frame if unit == "opta" else frame
    if column == "x_m" and "left_post" in frame:
        middle = (frame["left_post"] + frame["right_post"]) / 2
        return (number - middle) * GOAL_WIDTH_M / (frame["right_post"] - frame["left_post"]) + 0.0
    if column == "z_m" and "bar" in frame:
        return (number - frame["ground"]) * GOAL_HEIGHT_M / (frame["bar"] - frame["ground"]) + 0.0
    return number * _METRES_PER[unit]


def minute(text: str) -> int | None:
    """Stoppage time counts as the last minute of its half: `45+2` is 45."""
    found = _MINUTE.fullmatch(_AROUND_MINUTE.sub("", word_key(text)).strip())
    return int(found[1]) if found and int(found[1]) <= _LATEST_MINUTE else None


def lead(text: str) -> int | None:
    found = _LEAD.fullmatch(text.translate(_TO_PLAIN_NUMBER))
    return int(found[1]) if found else None


def score(text: str) -> tuple[int, int] | None:
    found = _SCORE.fullmatch(text.translate(_TO_PLAIN_NUMBER))
    return (int(found[1]), int(found[2])) if found else None


def season_from(year: str) -> str:
    return f"{year}/{int(year) + 1}" if re.fullmatch("[0-9]{4}", year) else year


def among(words: Iterable[str], phrases: Iterable[str]) -> list[str]:
    """The words that are one of the phrases, however they are spaced and cased."""
    keys = set(map(phrase_key, phrases))
    return sorted(word for word in words if phrase_key(word) in keys)


def is_borne_out(column: str, sample: Collection[str]) -> bool:
    """Whether the cells under a heading bear out that it is this one of our columns."""
    filled = [cell for cell in sample if cell not in EMPTY_MARKS]
    # Periods that run past 5 are a training log's, and its fifth is no shootout.
    least = 1 if column in ("period", "video_url") else 0.75
    return sum(_fits(column, cell) for cell in filled) >= least * len(filled)


def is_flag(cell: str) -> bool:
    return word_key(cell) in YES_OR_NO


def speaks_of_shootouts(sample: Collection[str]) -> bool:
    return bool(among(set(sample), ("shootout", "penalty shootout")))


def _fits(column: str, cell: str) -> bool:
    if column in WORDS:
        return bool(usual_meaning(column, cell))
    if column in _NAMES:
        is_word = any(usual_meaning(other, cell) for other in ("outcome", "dive_zone"))
        return any(map(str.isalpha, cell)) and not is_word
    if column == "date":
        return any(dates.parse(cell, order) for order in ("day_first", "month_first"))
    if column == "minute":
        return minute(cell) is not None or _fits("kick_type", cell)
    return column != "video_url" or not is_flag(cell)
