"""Read a small CSV file that has our own headings and no mapping file, such as player_links.csv."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

import pyarrow as pa

from spotkick.read.decoding import UnreadableError
from spotkick.read.sheets.files import open_grids
from spotkick.read.sheets.grid import Row
from spotkick.read.sheets.problems import SheetError, located
from spotkick.read.sheets.text import heading_key, tidy, word_key
from spotkick.read.sheets.vocabulary import YES_OR_NO, says_total

_LINK_COLUMNS = ("player_a", "player_b", "same")
_ANSWERS = YES_OR_NO | {"same": "yes", "different": "no"}

type RowReader = Callable[[dict[str, str]], dict[str, object]]


@dataclass(frozen=True)
class PlainFile:
    path: Path
    required: Sequence[str]
    # Each further column, with its other headings.
    optional: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # Whether cells past the last heading are remarks, and no sign of a shifted row.
    has_remarks: bool = False
    # Of its folder, as messages give it.
    prefix: str = ""

    def read(self, read_row: RowReader, fields: Mapping[str, pa.DataType]) -> pa.Table:
        """What `read_row` makes of each row's filled cells, or a single row with an `error`."""
        try:
            rows = list(self._records(read_row)) if self.path.is_file() else []
        except (UnreadableError, OSError) as error:
            rows = [{"error": located(error, self.prefix + self.path.name)}]
        schema = pa.schema({"source_row": pa.int32(), **fields, "error": pa.string()})
        return pa.Table.from_pylist(rows, schema)

    @cached_property
    def _columns(self) -> dict[str, str]:
        """Our column for each heading's key."""
        return {
            heading_key(heading): column
            for column in (*self.required, *self.optional)
            for heading in (column, *self.optional.get(column, ()))
        }

    def _records(self, read_row: RowReader) -> Iterator[dict[str, object]]:
        grid = open_grids(self.path, lambda cell: heading_key(cell) in self._columns)[0]
        rows = enumerate(grid.rows, start=1)
        headings, positions = self._find_headings(rows)
        for number, row in rows:
            if not self.has_remarks and any(map(tidy, row[len(headings) :])):
                raise SheetError(
                    f"{len(row)} cells under {len(headings)} headings. A cell that holds the "
                    "separator needs quotation marks around it.",
                    number,
                )
            cells = {
                c: cell for c, i in positions.items() if i < len(row) and (cell := tidy(row[i]))
            }
            if cells and row != headings and not _is_total(row):
                try:
                    yield {"source_row": number} | read_row(cells)
                except SheetError as error:
                    raise SheetError(str(error), number) from None

    def _find_headings(self, rows: Iterator[tuple[int, Row]]) -> tuple[Row, dict[str, int]]:
        for number, row in rows:
            if {self._columns.get(heading_key(cell)) for cell in row} >= set(self.required):
                return row, self._positions(row, number)
        *first, last = self.required
        wanted = f"be {', '.join(first)} and {last}" if first else f"include {last}"
        further = f" The others may be {', '.join(self.optional)}." if self.optional else ""
        raise SheetError(f"the headings must {wanted}.{further}", 1)

    def _positions(self, headings: Row, number: int) -> dict[str, int]:
        positions: dict[str, int] = {}
        for position, heading in enumerate(headings):
            column = self._columns.get(heading_key(heading))
            if column and positions.setdefault(column, position) != position:
                first = headings[positions[column]]
                raise SheetError(f"'{first}' and '{heading}' both give {column}. Keep one.", number)
        # Other columns are the user's own, unless they look like a slip of the pen.
        absent = [key for key, column in self._columns.items() if column not in positions]
        for position, heading in enumerate(headings):
            alike = get_close_matches(heading_key(heading), absent, n=1, cutoff=0.85)
            if alike and position not in positions.values():
                column = self._columns[alike[0]]
                raise SheetError(f"is '{heading}' meant for {column}? Rename it.", number)
        return positions


def _is_total(row: Row) -> bool:
    """A word for a total, and only figures beside it: Sum is also a name."""
    label, *others = filter(None, map(tidy, row))
    return says_total(label) and not any(map(str.isalpha, "".join(others)))


def read_player_links(data_folder: str | Path) -> pa.Table:
    """The user's word on who is who: a row for each rule, or a single row with an `error`."""
    file = PlainFile(Path(data_folder) / "player_links.csv", _LINK_COLUMNS, has_remarks=True)
    return file.read(
        _link, {"player_a": pa.string(), "player_b": pa.string(), "is_same": pa.bool_()}
    )


def _link(cells: dict[str, str]) -> dict[str, object]:
    player_a, player_b, answer = (cells.get(column, "") for column in _LINK_COLUMNS)
    meaning = _ANSWERS.get(word_key(answer))
    if not (player_a and player_b and meaning):
        found = f"'{player_a}', '{player_b}' and '{answer}'"
        raise SheetError(f"expected two players and yes or no, but found {found}.")
    return {"player_a": player_a, "player_b": player_b, "is_same": meaning == "yes"}
