"""Cut the table of kicks out of a grid, leaving titles, totals and unwanted rows behind."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import batched, compress
from operator import itemgetter

from spotkick.read.sheets.grid import Row
from spotkick.read.sheets.header import Header
from spotkick.read.sheets.mapping import Mapping
from spotkick.read.sheets.problems import Faults, Issue, SheetError, listing
from spotkick.read.sheets.text import tidy, wildcard, word_key
from spotkick.read.sheets.vocabulary import says_total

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
    faults: Faults

    def of_kick(self, place: int) -> "Table":
        """The rows that have this one of their several kicks."""
        if len(self.header.kicks) == 1:
            return self
        header = replace(self.header, kicks=[self.header.kicks[place]])
        has_it = [*map(any, zip(*(self.cells[at] for at in _telling(header)), strict=True))]
        has_it = has_it or [True] * len(self.row_numbers)
        cells = {at: [*compress(column, has_it)] for at, column in self.cells.items()}
        numbers = [*compress(self.row_numbers, has_it)]
        return replace(self, header=header, row_numbers=numbers, cells=cells)


def cut_table(header: Header, rows: Iterable[Row], mapping: Mapping) -> Table:
    """`rows` are those below the header. Only a batch of them is held whole at a time."""
    read = {*header.order_positions, *header.cue_positions.values(), *header.positions()}
    width = max(len(header.headings.row), *(i + 1 for i in (0, *read, *header.keep_positions)))
    words: dict[int, set[str]] = {i: set() for i in range(width)}
    table = Table(header, [], {i: [] for i in read}, words, set(), [], Faults())
    kicks = _without_stubs(table, _kept(table, _whole_rows(table, rows, width), mapping))
    tidied = {position: cache(tidy) for position in read}
    for batch in batched(kicks, _BATCH_ROWS):
        numbers, batch_rows = zip(*batch, strict=True)
        table.row_numbers.extend(numbers)
        for position, column in enumerate(zip(*batch_rows, strict=False)):
            if position in read:
                table.cells[position] += map(tidied[position], column)
            if position < width and len(table.words[position]) <= _MOST_WORDS:
                table.words[position].update(column)
    for position, own in words.items():
        words[position] = set(map(tidy, sorted(own)[: _MOST_WORDS + 2])) - {""}
    return table


type _Rows = Iterator[tuple[int, Row]]


def _whole_rows(table: Table, rows: Iterable[Row], width: int) -> _Rows:
    """Numbered rows that have the table's width and are no note, total or heading."""
    headings = table.header.headings.row
    last_headed = max([*compress(range(width), headings), *table.cells], default=0)
    too_long = []
    for number, row in enumerate(rows, start=table.header.row + 1):
        filled = list(filter(str.strip, row))
        if not filled or row == headings:
            continue
        is_note = len(filled) == 1 and (width > 2 or (len(row) < width and not table.header.row))
        if is_note or says_total(filled[0]):
            detail = f"Skipped as a note or a total: '{tidy(filled[0])[:80]}'."
            table.issues.append(Issue(number, "not_a_kick", detail))
            continue
        if len(row) > width and any(map(str.strip, row[width:])):
            too_long.append((number, len(row)))
            continue
        if len(row) <= last_headed:
            detail = f"Only {len(row)} cells under {width} headings; the rest are read as empty."
            table.issues.append(Issue(number, "short_row", detail))
        yield number, row if len(row) >= width else [*row, *[""] * (width - len(row))]
    if too_long:
        (first, n_cells), *others = too_long
        also = f" Also in row(s) {listing([str(number) for number, _ in others])}." * bool(others)
        cause = (
            f"{n_cells} cells under {width} headings. A cell that holds the separator, such as a "
            f"name or a number with a comma, needs quotation marks around it.{also}"
        )
        table.faults.append(SheetError(cause, first))


def _kept(table: Table, rows: _Rows, mapping: Mapping) -> _Rows:
    """The rows in which every `keep` column holds one of its values."""

    def keeping(position: int, values: list[str | None], rows: _Rows) -> _Rows:
        patterns = [wildcard(word_key(value or "")) for value in values]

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


def _telling(header: Header) -> list[int]:
    """Where a row shows that it holds a kick."""
    return header.positions("outcome") + (header.positions("taker") or header.positions("taker_id"))


def _without_stubs(table: Table, rows: _Rows) -> _Rows:
    if not (telling := _telling(table.header)):
        yield from rows
        return
    pick = itemgetter(*telling)
    for number, row in rows:
        if "".join(pick(row)).strip():
            yield number, row
        else:
            detail = "Skipped: it has neither a taker nor an outcome."
            table.issues.append(Issue(number, "not_a_kick", detail))
