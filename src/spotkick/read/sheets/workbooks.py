"""Open the worksheets of an xlsx workbook as grids."""

import posixpath
import re
import zipfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from spotkick.read.sheets.grid import Grid, Row, as_text, require_within
from spotkick.read.sheets.problems import SheetError, listing
from spotkick.read.sheets.text import letter_of, position_of

MAX_UNPACKED_MEGABYTES = 1_000
MAX_EMPTY_CELLS = 2_000_000

_STATED_EXTENT = re.compile(rb'dimension ref="[A-Z]+\d+:([A-Z]{1,3})(\d+)"')
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d+)"[^<>/]*><(?!/)')


def workbook_grids(path: Path, worksheet: str | None) -> list[Grid]:
    """The named worksheet, or else each visible one."""
    try:
        with zipfile.ZipFile(path) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
            require_within(unpacked / 1e6, MAX_UNPACKED_MEGABYTES, "MB unpacked")
            parts = _worksheet_parts(archive)
            with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
                names = _chosen(book, worksheet)
                for name in parts.keys() & names:
                    _refuse_stray_cell(archive, parts[name], name)
                return [_grid(book, name) for name in names]
    except (zipfile.BadZipFile, CalamineError, KeyError, ElementTree.ParseError) as error:
        raise SheetError(
            f"this is not a readable xlsx workbook ({error}). Is it cut off, locked with a "
            "password, or another format renamed?"
        ) from None


def _chosen(book: CalamineWorkbook, worksheet: str | None) -> list[str]:
    if worksheet and worksheet not in book.sheet_names:
        raise SheetError(f"there is no worksheet '{worksheet}', only {listing(book.sheet_names)}.")
    visible = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
    return [worksheet] if worksheet else visible


def _worksheet_parts(archive: zipfile.ZipFile) -> dict[str, str]:
    """The member of the archive that holds each worksheet."""
    relations = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    members = {r.get("Id"): posixpath.join("/xl", r.attrib["Target"])[1:] for r in relations}
    return {
        sheet.attrib["name"]: members[value]
        for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
        for key, value in sheet.items()
        if key.endswith("}id") and members.get(value) in archive.namelist()
    }


def _refuse_stray_cell(archive: zipfile.ZipFile, part: str, name: str) -> None:
    """calamine holds every cell between A1 and the farthest in memory, empty or not."""
    # No real table has more cells than its XML has bytes.
    most_cells = MAX_EMPTY_CELLS + archive.getinfo(part).file_size
    with archive.open(part) as xml:
        stated = _STATED_EXTENT.search(xml.read(4096))
    if stated and (position_of(stated[1].decode()) + 1) * int(stated[2]) <= most_cells:
        return
    # The stated extent may be missing, and counts cells that are only formatted.
    lowest, rightmost, n_filled = (0, 0), (0, 0), 0
    for cell in _FILLED_CELL.finditer(archive.read(part)):
        row, position = int(cell[2]), position_of(cell[1].decode())
        lowest, rightmost = max(lowest, (row, position)), max(rightmost, (position, row))
        n_filled += 1
    if lowest[0] * (rightmost[0] + 1) > most_cells:
        row, position = lowest if lowest[0] > n_filled else rightmost[::-1]
        raise SheetError(
            f"worksheet '{name}' has a stray cell at {letter_of(position)}{row}, far outside its "
            "table. It may hold only a space. Clear it, and save the file again."
        )


def _grid(book: CalamineWorkbook, name: str) -> Grid:
    sheet = book.get_sheet_by_name(name, load_merged_cells=True, load_hyperlinks=True)
    links = {
        (link.range[0][0] + 1, link.range[0][1]): link.target
        for link in sheet.hyperlinks
        if link.target
    }
    return Grid(_rows(sheet), name, links=links)


def _rows(sheet: CalamineSheet) -> Iterator[Row]:
    rows = sheet.to_python(skip_empty_area=False)
    # A cell merged down a column, such as a match's date, belongs to each of its rows.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or []:
        for row in islice(rows, top + 1, bottom + 1):
            if left < len(row):
                row[left] = rows[top][left]
    for row in rows:
        yield [as_text(cell) for cell in row]
