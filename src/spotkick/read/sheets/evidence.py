"""Whether the cells under a heading bear out that it is one of our columns."""

from collections.abc import Collection

from spotkick.read.sheets import cells, dates
from spotkick.read.sheets.text import word_key
from spotkick.read.sheets.vocabulary import EMPTY_MARKS, WORDS, YES_OR_NO

_NAMES = ("taker", "keeper", "team", "opponent", "home_team", "away_team", "competition")


def is_borne_out(column: str, sample: Collection[str]) -> bool:
    filled = [cell for cell in sample if cell not in EMPTY_MARKS]
    # Periods that run past 5 are a training log's, and its fifth is no shootout.
    least = 1 if column in ("period", "video_url") else 0.75
    return sum(_fits(column, cell) for cell in filled) >= least * len(filled)


def is_flag(cell: str) -> bool:
    return word_key(cell) in YES_OR_NO


def speaks_of_shootouts(sample: Collection[str]) -> bool:
    return bool(cells.among(set(sample), ("shootout", "penalty shootout")))


def _fits(column: str, cell: str) -> bool:
    if column in WORDS:
        return bool(cells.usual_meaning(column, cell))
    if column in _NAMES:
        is_word = any(cells.usual_meaning(other, cell) for other in ("outcome", "dive_zone"))
        return any(map(str.isalpha, cell)) and not is_word
    if column == "date":
        return any(dates.parse(cell, order) for order in ("day_first", "month_first"))
    if column == "minute":
        return cells.minute(cell) is not None or _fits("kick_type", cell)
    return column != "video_url" or not is_flag(cell)
