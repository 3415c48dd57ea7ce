"""One row seen as headings: where a heading or a letter points, and what each may be."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence

from spotkick.read.sheets.cells import is_flag, usual_meaning
from spotkick.read.sheets.grid import Row
from spotkick.read.sheets.mapping import Mapping
from spotkick.read.sheets.problems import listing
from spotkick.read.sheets.text import heading_key, letter_of, position_of, tidy, word_key
from spotkick.read.sheets.vocabulary import BORNE_OUT, COLUMNS, HINTS, SYNONYMS

_BY_LETTER = re.compile(r"column ([a-z]{1,3})")
_AROUND = re.compile(r"^(?:is|penalty|pen|pk|shot)+|name$")
# Each column's headings, the surest first.
_LIKELY = {
    column: [
        heading_key(name)
        for names in ({column: (column,)}, SYNONYMS, BORNE_OUT, HINTS)
        for name in names.get(column, ())
    ]
    for column in COLUMNS
}
_USUAL = frozenset(key for keys in _LIKELY.values() for key in keys)


class Headings:
    """A row's cells by their heading."""

    def __init__(self, row: Row) -> None:
        self.row = row
        self._by_key: dict[str, list[int]] = defaultdict(list)
        for position, cell in enumerate(row):
            if cell:
                self._by_key[heading_key(cell)].append(position)

    def headed(self, heading: str) -> list[int]:
        """Cells that hold the heading; an exact spelling beats a loose one."""
        loose = self._by_key.get(heading_key(heading), [])
        return [i for i in loose if tidy(self.row[i]) == tidy(heading)] or loose

    def find(self, name: str) -> list[int]:
        """A heading, or else a letter written as `column B`. A bare `X` is only ever a heading."""
        position = lettered(name)
        return self.headed(name) or ([] if position is None else [position])

    def name(self, position: int) -> str:
        """What a mapping file would call a column."""
        heading = tidy(self.row[position]) if position < len(self.row) else ""
        is_clear = heading and self.headed(heading) == [position]
        return heading if is_clear else f"column {letter_of(position)}"

    def likely(self, column: str) -> list[int]:
        """Where one of our columns may be, going by the headings alone, the likeliest first."""
        bare = [(_AROUND.sub("", key), found) for key, found in self._by_key.items()]
        keyed = [*self._by_key.items(), *bare]
        ranked = (
            at for name in _LIKELY[column] for key, found in keyed if key == name for at in found
        )
        return [*dict.fromkeys(ranked)]


def lettered(name: str) -> int | None:
    letters = _BY_LETTER.fullmatch(word_key(name))
    return position_of(letters[1]) if letters else None


def heading_test(mapping: Mapping) -> Callable[[str], bool]:
    """Whether a cell is a usual heading, or one that the mapping names."""
    named = set(map(heading_key, mapping.column_headings()))
    return lambda cell: (key := heading_key(cell)) in _USUAL or key in named


def quoted(row: Row) -> str:
    return listing([f"'{tidy(cell)[:60]}'" for cell in row if tidy(cell)], limit=60)


def cells_at(position: int, rows: Sequence[Row]) -> list[str]:
    """The filled cells of one column."""
    return [cell for row in rows if position < len(row) and (cell := tidy(row[position]))]


def is_a_kick(row: Row, outcome: int, below: Sequence[Row], mapping: Mapping) -> bool:
    """Whether a row that might be the headings is only the first kick.

    `Scored` heads a column of ones and noughts, but above `Missed` it is an outcome.
    """

    def kind(cell: str) -> str | None:
        if word_key(cell) in mapping.values.get("outcome", {}):
            return "mapped"
        return "flag" if is_flag(cell) else usual_meaning("outcome", cell) and "word"

    if outcome >= len(row) or not (own := kind(row[outcome])):
        return False
    others = (cell for position, cell in enumerate(row) if position != outcome)
    is_headed = any(heading_key(cell) in _USUAL for cell in others)
    return not is_headed and own in map(kind, cells_at(outcome, [r for r in below if r != row]))
