"""Tell a table that holds other shots or events beside penalties, and find the penalties in it."""

import math
import re
from collections.abc import Collection, Iterator, Sequence

from spotkick.read.sheets.cells import among, usual_meaning
from spotkick.read.sheets.grid import Row
from spotkick.read.sheets.headings import Headings, cells_at
from spotkick.read.sheets.mapping import Mapping
from spotkick.read.sheets.problems import SheetError, listing
from spotkick.read.sheets.table import Table
from spotkick.read.sheets.text import word_key
from spotkick.read.sheets.vocabulary import (
    BLOCKED,
    BODY_PARTS,
    HEADERS,
    OTHER_EVENTS,
    OTHER_PLAY,
    PENALTY,
    PENALTY_FLAGS,
    YES_OR_NO,
)

# FBref's way: "Harry Kane (pen)".
PENALTY_MARK = re.compile(r" ?\((?:pen\.?|penalty|pk)\)$", re.IGNORECASE)
# Or as one of a list of qualifiers.
_MARK = re.compile(rf"{PENALTY_MARK.pattern}|(['\"])penalty\1", re.IGNORECASE)

# One shot in ten is a goal, and three penalties in four. A sheet is taken for shots when its goals
# are this many standard errors short of a rate: a low one, unless its words point that way too.
_STANDARD_ERRORS = 3
_RATE_ALONE, _RATE_WITH_WORDS = 0.4, 0.65

type Words = dict[int, set[str]]


class OtherRowsError(SheetError):
    """Not every row is a penalty."""


def refuse_other_rows(table: Table, outcomes: Sequence[str | None], mapping: Mapping) -> None:
    """`outcomes` are the cells after the mapping's `values`, understood or not."""
    header, headings = table.header, table.header.headings
    translated = {word for words in mapping.values.values() for word in words}
    # Some sheets call a shootout kick "Penalty", and their mapping says so.
    columns = {
        at: {word for word in words if at not in table.cells or word_key(word) not in translated}
        for at, words in table.words.items()
        if at not in header.keep_positions
    }
    takers = {cell for at in header.positions("taker") if at in columns for cell in table.cells[at]}
    cause = next(signs_of_other_rows(headings, columns, takers, header.positions("foot")), None)
    unexplained = {
        at: own for at, own in columns.items() if at not in header.positions("kick_type")
    }
    if cause := cause or _few_goals(headings, unexplained, [*filter(None, outcomes)]):
        raise OtherRowsError(f"this looks like a table of all shots or events: {cause}.")


def signs_of_other_rows(
    headings: Headings, columns: Words, takers: set[str], feet: Collection[int] = ()
) -> Iterator[str]:
    if len({bool(PENALTY_MARK.search(taker)) for taker in takers if taker}) > 1:
        yield "only some takers are marked as taking a penalty"
    for at, words in columns.items():
        name, events = headings.name(at), among(words, OTHER_EVENTS)
        others = among(words, (*OTHER_PLAY, *HEADERS))
        if others and (penalties := among(words, PENALTY)):
            yield f"column '{name}' has '{others[0]}' beside '{penalties[0]}'"
        # A log of penalties may say that one was won by a foul or a tackle.
        if len(events) > (1 if among(events, ["pass"]) else 3) or among(words, ["penalty faced"]):
            yield f"column '{name}' has {listing([f"'{event}'" for event in events], limit=3)}"
        if (at in feet or among([name], BODY_PARTS)) and (headers := among(words, HEADERS)):
            yield f"column '{name}' has '{headers[0]}'"
        if len(flags := _flags(name, words)) > 1:
            yield f"column '{name}' is '{flags['no']}' in some rows"


def penalty_filter(headings: Headings, rows: Sequence[Row]) -> dict[str, list[str]]:
    """The `keep` setting that chooses the penalties, if their rows are marked."""
    ways = []
    for at in range(len(headings.row)):
        name, words = headings.name(at), set(cells_at(at, rows))
        if named := among(words, PENALTY):
            kept = named + sorted(w for w in words if usual_meaning("kick_type", w) == "shootout")
            ways.append((not among(words, OTHER_PLAY), name, kept))
        elif flags := _flags(name, words):
            ways.append((False, name, [flags["yes"]]))
        elif marks := [mark[0].strip() for mark in map(_MARK.search, words) if mark]:
            ways.append((True, name, [f"*{min(marks)}*"]))
    return {name: kept for _, name, kept in sorted(ways, key=lambda way: way[0])[:1]}


def _flags(heading: str, words: set[str]) -> dict:
    """Yes and no as a column such as `is_penalty` writes them."""
    flags = (
        {YES_OR_NO.get(word_key(w)): w for w in words} if among([heading], PENALTY_FLAGS) else {}
    )
    return flags if "yes" in flags and None not in flags else {}


def _few_goals(headings: Headings, columns: Words, written: list[str]) -> str | None:
    meanings = [usual_meaning("outcome", word) for word in written]
    unknown = {word for word, meaning in zip(written, meanings, strict=True) if not meaning}
    if unknown.difference(among(unknown, BLOCKED)):
        return None  # One of them may mean a goal.
    n_rows, n_goals = len(written), meanings.count("goal")

    def falls_short_of(rate: float) -> bool:
        return n_goals < n_rows * rate - _STANDARD_ERRORS * math.sqrt(n_rows * rate * (1 - rate))

    if not falls_short_of(_RATE_WITH_WORDS):
        return None
    cause = f"only {n_goals:,} of its {n_rows:,} rows are goals"
    for position, words in columns.items():
        if signs := among(words, (*OTHER_PLAY, *HEADERS, *BLOCKED)):
            return f"{cause}, and column '{headings.name(position)}' has '{signs[0]}'"
    # A list of misses or of saves holds penalties, and is for the checks on collection to judge.
    is_picked = n_goals == 0 or meanings.count("saved") > (n_rows - n_goals) * 2 / 3
    return cause if falls_short_of(_RATE_ALONE) and not is_picked else None
