"""All the tables of events in the data folder, each read only when it is new or has changed."""

from functools import partial
from pathlib import Path
from typing import Any

import pyarrow as pa

from spotkick.files import fingerprints
from spotkick.files.kept_files import KeptFiles
from spotkick.read.decoding import UnreadableError
from spotkick.read.event_tables.table import SCHEMA, Codes, read_table
from spotkick.read.sheets.problems import located

CODE = ("read", "files")
LIBRARIES = ("chardetng-py", "duckdb", "pyarrow")
LABELS = ("source", "source_file", "error")


def read_event_tables(files: pa.Table, cache: Path) -> pa.Table:
    """The rows of each of `stg_event_table_files`, or for one that cannot be read, an `error`."""
    kept = KeptFiles(cache)
    tables = [_labelled(SCHEMA.empty_table(), {})]
    for file in files.sort_by("source_file").to_pylist():
        code = fingerprints.of_code(*CODE, libraries=LIBRARIES)
        key = fingerprints.fingerprint(code, file["source"], file["digest"], file["codes"])
        try:
            rows = kept.get(key, partial(_entries, file))["rows.parquet"]
        except (UnreadableError, OSError) as error:
            file["error"] = located(error, file["source_file"])
            rows = pa.Table.from_pylist([{}], SCHEMA)
        tables.append(_labelled(rows.cast(SCHEMA), file))
    kept.forget_the_rest()
    return pa.concat_tables(tables)


def _entries(file: dict[str, Any]) -> dict[str, pa.Table]:
    return {"rows.parquet": read_table(Path(file["path"]), file["source"], Codes(**file["codes"]))}


def _labelled(rows: pa.Table, file: dict[str, Any]) -> pa.Table:
    for name in LABELS:
        rows = rows.append_column(
            name, pa.repeat(pa.scalar(file.get(name), pa.string()), len(rows))
        )
    return rows
