"""A CSV or Parquet file of any size, a batch of rows at a time."""

import csv
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
from pyarrow import csv as arrow_csv

from spotkick.read.decoding import encoding_of
from spotkick.read.event_tables.layouts import KEYS
from spotkick.read.sheets.files import HEADER_SEARCH_ROWS, separator_of
from spotkick.read.sheets.problems import SheetError
from spotkick.read.sheets.text import heading_key

ROWS_AT_ONCE = 100_000
BYTES_AT_ONCE = 8 << 20
REFETCH = "Fetch it again or remove it."


@dataclass(frozen=True)
class ParquetTable:
    path: Path
    first_row = 1

    @property
    def keys(self) -> list[str]:
        return [heading_key(name) for name in self._open().schema_arrow.names]

    def batches(self, wanted: Collection[str]) -> Iterator[pa.RecordBatch]:
        file = self._open()
        names = {heading_key(name): name for name in reversed(file.schema_arrow.names)}
        names = {key: name for key, name in names.items() if key in wanted}
        try:
            for batch in file.iter_batches(ROWS_AT_ONCE, columns=list(names.values())):
                yield batch.select(list(names.values())).rename_columns(list(names))
        except (pa.ArrowException, OSError) as error:
            raise SheetError(f"this Parquet file is damaged ({error}). {REFETCH}") from None

    def _open(self) -> pq.ParquetFile:
        try:
            return pq.ParquetFile(self.path, buffer_size=BYTES_AT_ONCE, pre_buffer=False)
        except pa.ArrowException:
            raise SheetError(f"this is cut off, or is not Parquet. {REFETCH}") from None


class TextTable:
    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            head = file.read(BYTES_AT_ONCE)
            head += file.readline(BYTES_AT_ONCE)  # or a letter may be cut in two
        self.path, self.encoding = path, encoding_of(head)
        text = head[:100_000].decode(self.encoding, "replace")
        self.separator = separator_of(text, lambda cell: heading_key(cell) in KEYS)
        lines = text.splitlines()[:HEADER_SEARCH_ROWS]
        rows = [[*map(heading_key, next(csv.reader([x], delimiter=self.separator)))] for x in lines]
        self.keys = max(rows, key=lambda row: len(KEYS.intersection(row)), default=[])
        self.first_row = rows.index(self.keys) + 2 if rows else 1

    def batches(self, wanted: Collection[str]) -> Iterator[pa.RecordBatch]:
        present = [key for key in wanted if key in self.keys]
        ragged: list[arrow_csv.InvalidRow] = []

        def refuse(row: arrow_csv.InvalidRow) -> str:
            if not row.text.strip():
                return "skip"
            ragged.append(row)
            return "error"

        try:
            yield from arrow_csv.open_csv(
                self.path,
                arrow_csv.ReadOptions(
                    column_names=self.keys,
                    skip_rows=self.first_row - 1,
                    block_size=BYTES_AT_ONCE,
                    encoding=self.encoding,
                    use_threads=False,  # or rows have no numbers
                ),
                arrow_csv.ParseOptions(
                    delimiter=self.separator,
                    newlines_in_values=True,
                    ignore_empty_lines=False,
                    invalid_row_handler=refuse,
                ),
                arrow_csv.ConvertOptions(
                    include_columns=present, column_types=dict.fromkeys(present, pa.string())
                ),
            )
        except (pa.ArrowException, UnicodeError) as error:
            if not ragged:
                raise SheetError(f"this is not readable CSV ({error}). {REFETCH}") from None
            [row] = ragged
            raise SheetError(
                f"{row.actual_columns} cells under {row.expected_columns} headings: the file is "
                f"cut off or damaged. {REFETCH}",
                row.number,
            ) from None


def open_table(path: Path) -> ParquetTable | TextTable:
    if path.stat().st_size == 0:
        raise SheetError(f"it is empty. {REFETCH}")
    return ParquetTable(path) if path.suffix.lower() == ".parquet" else TextTable(path)
