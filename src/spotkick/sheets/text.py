"""Tidy a cell, and the forms in which words and headings are compared."""

import re
import unicodedata

_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\ufeff]")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_WHOLE_NUMBER_WITH_POINT = re.compile(r"(-?\d+)[.,]0+")


def tidy(cell: str) -> str:
    """Composed accents, no invisible characters, single spaces."""
    visible = cell if cell.isprintable() else _INVISIBLE.sub("", cell)
    return " ".join(unicodedata.normalize("NFC", visible).split())


def without_point(text: str) -> str:
    """`12.0` as `12`: exports write whole numbers so once a column has a gap."""
    whole = text.endswith("0") and _WHOLE_NUMBER_WITH_POINT.fullmatch(text)
    return whole[1] if whole else text


def word_key(text: str) -> str:
    return without_point(unicodedata.normalize("NFKC", tidy(text))).casefold()


def heading_key(text: str) -> str:
    """`Shot zone`, `shot_zone` and `ShotZone` are one heading."""
    key = word_key(text)
    return _NOT_ALPHANUMERIC.sub("", key) or key
