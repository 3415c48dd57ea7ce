"""Read one file into its sheets: one, or one for each worksheet that holds kicks."""

from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

import pyarrow as pa

from spotkick.sheets.completion import complete
from spotkick.sheets.files import HEADER_SEARCH_ROWS, open_grids
from spotkick.sheets.grid import Grid, Row
from spotkick.sheets.header import Header, NoHeaderError, find_header
from spotkick.sheets.headings import heading_test
from spotkick.sheets.mapping import Mapping
from spotkick.sheets.mapping_files import Settings
from spotkick.sheets.problems import Issue, SheetError
from spotkick.sheets.records import kick_records
from spotkick.sheets.table import Table, cut_table
from spotkick.sheets.text import tidy, wildcard, word_key
from spotkick.sheets.translate import Translation
from spotkick.sheets.vocabulary import EMPTY_MARKS


@dataclass(frozen=True)
class Sheet:
    """One source, with what it leaves over: that is judged across all the sheets."""

    source: str
    settings: Settings
    kicks: pa.Table
    issues: list[Issue]
    heading_row: int
    # Each column that holds something and is not read, with which of ours it may be.
    unread: dict[str, str | None]
    used_values: set[tuple[str, str | None]]
    passed_over: set[str]


class WorksheetError(SheetError):
    """A fault in one of several worksheets, under that worksheet's name as a source."""

    def __init__(self, source: str, error: SheetError) -> None:
        super().__init__(str(error), error.row)
        self.source = source


def read_file(path: Path, name: str, settings: Settings) -> list[Sheet]:
    """A worksheet without our headings is only noted, unless none has them."""
    mapping = settings.mapping
    readable, refusals = [], []
    for grid in open_grids(path, heading_test(mapping), mapping.encoding, mapping.worksheet):
        top = list(islice(grid.rows, HEADER_SEARCH_ROWS + (mapping.heading_row or 0)))
        try:
            readable.append((grid, find_header(top, mapping, settings.name), top))
        except NoHeaderError as refusal:
            if refusal.row:
                refusals.append((sum(map(len, top)), grid.worksheet, refusal))
    if not readable:
        raise max(refusals, key=lambda r: r[0])[2] if refusals else SheetError("the file is empty.")

    sheets = []
    for grid, header, top in readable:
        source = name if len(readable) == 1 else f"{name}#{grid.worksheet}"
        try:
            sheets.append(_read_grid(source, grid, header, top, settings))
        except SheetError as error:
            raise WorksheetError(source, error) from None
    for _, worksheet, _ in refusals:
        detail = f"Worksheet '{worksheet}' is not read: it has no taker and outcome columns."
        sheets[0].issues.append(Issue(None, "unread_worksheet", detail))
    return sheets


def _read_grid(
    source: str, grid: Grid, header: Header, top: list[Row], settings: Settings
) -> Sheet:
    table = cut_table(header, chain(top[header.row :], grid.rows), settings.mapping)
    translation = Translation(table, settings, grid.links)
    issues = [*grid.issues, *table.issues, *translation.issues]
    issues += complete(translation.kicks, table, settings.mapping)
    if not table.row_numbers and not table.passed_over:
        issues.append(
            Issue(header.row or None, "no_kicks", "There are no kicks below the headings.")
        )
    return Sheet(
        source=source,
        settings=settings,
        kicks=kick_records(source, translation.kicks),
        issues=issues,
        heading_row=header.row,
        unread=_unread(table, settings.mapping),
        used_values=translation.used_values,
        passed_over=table.passed_over,
    )


def _unread(table: Table, mapping: Mapping) -> dict[str, str | None]:
    header, headings = table.header, table.header.headings
    settled = {*table.cells, *header.keep_positions}
    settled.update(position for name in mapping.ignore for position in headings.find(name))
    guesses = headings.guesses()
    # `columns: {dive_zone: null}` is the user's word on the column that looks like it.
    settled.update(at for c, at in guesses.items() if mapping.columns.get(c, True) is None)
    if headings.row and not tidy(headings.row[0]):
        settled.add(0)  # The row numbers that pandas and R write.

    ignored = [wildcard(name) for name in mapping.ignore]
    open_columns = guesses.keys() - {*header.positions, *mapping.constants}
    likely = {at: column for column, at in guesses.items() if column in open_columns}
    unread = {}
    for position, words in table.words.items():
        name = headings.name(position) if header.row else f"column {headings.name(position)}"
        is_ignored = any(pattern.fullmatch(word_key(name)) for pattern in ignored)
        if position not in settled and words - EMPTY_MARKS and not is_ignored:
            unread[name] = likely.get(position)
    return unread
