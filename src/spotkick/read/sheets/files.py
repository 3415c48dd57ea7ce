"""Open CSV, xlsx and Parquet files as grids of text, refusing those past the limits."""

import csv
import io
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from spotkick.read.decoding import decode
from spotkick.read.sheets.grid import Grid, Row, as_text, require_within
from spotkick.read.sheets.problems import Issue, SheetError
from spotkick.read.sheets.workbooks import workbook_grids

MAX_ROWS = 2_000_000
MAX_MEGABYTES = 500
HEADER_SEARCH_ROWS = 50
SUFFIXES = (".csv", ".tsv", ".xlsx", ".parquet")

_SEPARATORS = ",;\t|"


def open_grids(
    path: Path,
    is_heading: Callable[[str], bool],
    encoding: str | None = None,
    worksheet: str | None = None,
) -> list[Grid]:
    """The grids of a file: one, or one for each visible worksheet of a workbook."""
    require_within(path.stat().st_size / 1e6, MAX_MEGABYTES, "MB")
    match path.suffix.lower():
        case ".xlsx":
            return workbook_grids(path, worksheet)
        case ".parquet":
            return [Grid(_parquet_rows(path))]
        case _:
            return [_text_grid(path.read_bytes(), is_heading, encoding)]


def _text_grid(content: bytes, is_heading: Callable[[str], bool], encoding: str | None) -> Grid:
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise SheetError("this is a workbook under another name. Save it as .xlsx or as CSV.")
    require_within(max(content.count(b"\n"), content.count(b"\r")) - 1, MAX_ROWS, "rows")
    text, found = decode(content, encoding)
    text = text.removeprefix("\ufeff")
    if "\0" in text:
        raise SheetError("this is not text, or it holds NUL characters. Save it as UTF-8.")
    separator = separator_of(text, is_heading)
    note = f"Not Unicode, so read as {found}. If names look wrong, set `encoding:` in the mapping."
    is_sure = encoding or found.startswith("utf")
    issues = () if is_sure else (Issue(None, "assumed_encoding", note),)
    return Grid(_text_rows(text, separator), issues=issues)


def separator_of(text: str, is_heading: Callable[[str], bool]) -> str:
    return max(_SEPARATORS, key=lambda candidate: _fit(text, candidate, is_heading))


def _fit(text: str, separator: str, is_heading: Callable[[str], bool]) -> tuple[int, int]:
    """How well a separator cuts the top of the file: headings found, then rows of equal width."""
    lines = text[:100_000].splitlines()[:HEADER_SEARCH_ROWS]
    rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return (
        max((sum(map(is_heading, row)) for row in rows), default=0),
        max(widths.values(), default=0),
    )


def _text_rows(text: str, separator: str) -> Iterator[Row]:
    # Strict, because a quotation mark left open would otherwise swallow the rows after it.
    lines = io.StringIO(text, newline=None)
    n_read = 0
    try:
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
            n_read += 1
            yield row
    except csv.Error as error:
        raise SheetError(
            f"a quotation mark is out of place, or the file is cut off ({error}).", n_read + 1
        ) from None


def _parquet_rows(path: Path) -> Iterator[Row]:
    try:
        with path.open("rb") as file:
            parquet = pq.ParquetFile(file)
            require_within(parquet.metadata.num_rows, MAX_ROWS, "rows")
            yield parquet.schema_arrow.names
            for batch in parquet.iter_batches():
                columns = (map(as_text, column.to_pylist()) for column in batch.columns)
                yield from zip(*columns, strict=True)
    except pa.ArrowException as error:
        raise SheetError(f"this is not a readable Parquet file ({error}).") from None
