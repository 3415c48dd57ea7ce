"""Cut the table of kicks out of a grid, leaving titles, totals and unwanted rows behind."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import batched, compress
from operator import itemgetter
from typing import Any

from spotkick.sheets.grid import Row
from spotkick.sheets.header import Header
from spotkick.sheets.mapping import Mapping
from spotkick.sheets.problems import Issue, SheetError
from spotkick.sheets.text import tidy, wildcard, word_key
from spotkick.sheets.vocabulary import TOTALS

# Few enough to stay in the processor's cache.
_BATCH_ROWS = 100
# A column with more words than this holds names or numbers, not categories.
_MOST_WORDS = 60


@dataclass(frozen=True)
class Table:
    """The rows that are kicks. Columns go by their position in the sheet."""

    header: Header
    row_numbers: list[int]
    # Tidied text, of the columns that are read.
    cells: dict[int, list[str]]
    # Some or all of the distinct words of every column, read or not.
    words: dict[int, set[str]]
    # What the `keep` columns hold in the rows that were left out.
    passed_over: set[str]
    issues: list[Issue]


def cut_table(header: Header, rows: Iterable[Row], mapping: Mapping) -> Table:
    """`rows` are those below the header. Only a batch of them is held whole at a time."""
    read = {*header.order_positions, *(i for found in header.positions.values() for i in found)}
    width = max(len(header.headings.row), *(i + 1 for i in (0, *read, *header.keep_positions)))
    table = Table(header, [], {i: [] for i in read}, {i: set() for i in range(width)}, set(), [])
    kicks = _without_stubs(table, _kept(table, _whole_rows(table, rows, width), mapping))
    tidied = {position: _Readings(tidy) for position in read}
    for batch in batched(kicks, _BATCH_ROWS):
        numbers, batch_rows = zip(*batch, strict=True)
        table.row_numbers.extend(numbers)
        for position, column in enumerate(zip(*batch_rows, strict=False)):
            if position in read:
                table.cells[position] += map(tidied[position].__getitem__, column)
            if position < width and len(table.words[position]) <= _MOST_WORDS:
                table.words[position].update(column)
    for position, words in table.words.items():
        table.words[position] = set(map(tidy, sorted(words)[: _MOST_WORDS + 2])) - {""}
    return table


def map_distinct(column: Sequence[Any], read: Callable[[Any], Any]) -> list[Any]:
    """Applies `read` once to each distinct value, and leaves None as it is."""
    return list(map(_Readings(read).__getitem__, column))


class _Readings(dict[Any, Any]):
    """Reads a value when it is first looked up."""

    def __init__(self, read: Callable[[Any], Any]) -> None:
        super().__init__({None: None})
        self._read = read

    def __missing__(self, value: Any) -> Any:
        self[value] = reading = self._read(value)
        return reading


type _Rows = Iterator[tuple[int, Row]]


def _whole_rows(table: Table, rows: Iterable[Row], width: int) -> _Rows:
    """Numbered rows that have the table's width and are no note, total or heading."""
    headings = table.header.headings.row
    last_headed = max([*compress(range(width), headings), *table.cells], default=0)
    for number, row in enumerate(rows, start=table.header.row + 1):
        filled = list(filter(str.strip, row))
        if not filled or row == headings:
            continue
        is_note = len(filled) == 1 and (width > 2 or (len(row) < width and not table.header.row))
        if is_note or filled[0].strip(" :").casefold() in TOTALS:
            detail = f"Skipped as a note or a total: '{tidy(filled[0])[:80]}'."
            table.issues.append(Issue(number, "not_a_kick", detail))
            continue
        if len(row) > width and any(map(str.strip, row[width:])):
            raise SheetError(
                f"{len(row)} cells under {width} headings. A cell that holds the separator, such "
                "as a name or a number with a comma, needs quotation marks around it.",
                number,
            )
        if len(row) <= last_headed:
            detail = f"Only {len(row)} cells under {width} headings; the rest are read as empty."
            table.issues.append(Issue(number, "short_row", detail))
        yield number, row if len(row) >= width else [*row, *[""] * (width - len(row))]


def _kept(table: Table, rows: _Rows, mapping: Mapping) -> _Rows:
    """The rows in which every `keep` column holds one of its values."""

    def keeping(position: int, values: list[str | None], rows: _Rows) -> _Rows:
        patterns = [wildcard(value or "") for value in values]

        @cache
        def is_kept(cell: str) -> bool:
            if any(pattern.fullmatch(word_key(cell)) for pattern in patterns):
                return True
            table.passed_over.add(tidy(cell))
            return False

        return (entry for entry in rows if is_kept(entry[1][position]))

    for position, values in zip(table.header.keep_positions, mapping.keep.values(), strict=True):
        rows = keeping(position, values, rows)
    return rows


def _without_stubs(table: Table, rows: _Rows) -> _Rows:
    positions = table.header.positions
    taker = positions.get("taker") or positions.get("taker_id", [])
    telling = [*positions.get("outcome", []), *taker]
    if not telling:
        yield from rows
        return
    pick = itemgetter(*telling)
    for number, row in rows:
        if "".join(pick(row)).strip():
            yield number, row
        else:
            detail = "Skipped: it has neither a taker nor an outcome."
            table.issues.append(Issue(number, "not_a_kick", detail))
