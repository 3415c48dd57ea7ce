"""Tidy a cell, and the forms in which words and headings are compared."""

import re
import unicodedata
from functools import lru_cache

import ftfy.fixes

_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\ufeff]")
# The apostrophe that keeps a spreadsheet from running a cell is no part of its text.
_GUARDED_FORMULA = ("'=", "'+", "'-", "'@")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_WHOLE_NUMBER_WITH_POINT = re.compile(r"(-?\d+)[.,]0+")


def tidy(cell: str) -> str:
    """Entities and twice-encoded letters mended, nothing invisible, single spaces."""
    cell = ftfy.fixes.unescape_html(cell) if "&" in cell else cell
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


def wildcard(pattern: str, captures: bool = False) -> re.Pattern[str]:
    """To match a whole cell in any case. `*` stands for any text, and `{name}` may capture it."""
    first, *rest = re.split(r"\*|\{(\w+)\}" if captures else r"\*()", tidy(pattern))
    expression, gaps = re.escape(first), [*zip(rest[::2], rest[1::2], strict=True)]
    for n, (name, after) in enumerate(gaps, start=1):
        text = ".*" if n == len(gaps) else ".*?"
        # Atomic groups never go back, so that many gaps take no longer than one.
        expression += f"(?>{f'(?P<{name}>{text})' if name else text}{re.escape(after)})"
    return re.compile(expression, re.IGNORECASE)


def letter_of(position: int) -> str:
    """A spreadsheet's name for a column: A for 0, AA for 26."""
    rounds, last = divmod(position, 26)
    return (letter_of(rounds - 1) if rounds else "") + chr(ord("A") + last)


def position_of(letters: str) -> int:
    return sum((ord(c) - ord("A") + 1) * 26**i for i, c in enumerate(reversed(letters.upper()))) - 1
