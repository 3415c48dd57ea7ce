"""Tidy a cell, and the forms in which words and headings are compared."""

import re
import unicodedata
from functools import lru_cache

import ftfy

_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\ufeff]")
# The apostrophe that keeps a spreadsheet from running a cell is no part of its text.
_GUARDED_FORMULA = ("'=", "'+", "'-", "'@")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_WHOLE_NUMBER_WITH_POINT = re.compile(r"(-?\d+)[.,]0+")


def tidy(cell: str) -> str:
    """Twice-encoded letters mended, composed accents, no invisible characters, single spaces."""
    cell = cell if cell.isascii() else ftfy.fix_encoding(cell)
    visible = cell if cell.isprintable() else _INVISIBLE.sub("", cell)
    text = " ".join(unicodedata.normalize("NFC", visible).split())
    return text[1:] if text.startswith(_GUARDED_FORMULA) else text


def without_point(text: str) -> str:
    """`12.0` as `12`: exports write whole numbers so once a column has a gap."""
    whole = text.endswith("0") and _WHOLE_NUMBER_WITH_POINT.fullmatch(text)
    return whole[1] if whole else text


def word_key(text: str) -> str:
    return without_point(unicodedata.normalize("NFKC", tidy(text))).casefold()


@lru_cache(maxsize=4096)
def heading_key(text: str) -> str:
    """`Shot zone`, `shot_zone` and `ShotZone` are one heading."""
    key = word_key(text)
    return _NOT_ALPHANUMERIC.sub("", key) or key


def wildcard(pattern: str) -> re.Pattern[str]:
    """To match whole against a `word_key`; `*` stands for any text."""
    first, *parts = map(re.escape, word_key(pattern).split("*"))
    # Atomic groups never go back, so that many stars take no longer than one.
    inner = "".join(f"(?>.*?{part})" for part in parts[:-1])
    return re.compile(first + inner + (f".*{parts[-1]}" if parts else ""))


def letter_of(position: int) -> str:
    """A spreadsheet's name for a column: A for 0, AA for 26."""
    rounds, last = divmod(position, 26)
    return (letter_of(rounds - 1) if rounds else "") + chr(ord("A") + last)


def position_of(letters: str) -> int:
    return sum((ord(c) - ord("A") + 1) * 26**i for i, c in enumerate(reversed(letters.upper()))) - 1
