"""Arrays, tables and JSON in one file, which a cache can tell from a damaged one."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from spotkick.files.whole_file import written_whole

FORMATS: dict[str, Any] = {
    ".npy": (np.load, np.save),
    ".json": (json.load, lambda file, value: file.write(json.dumps(value).encode())),
    ".parquet": (
        lambda file: pq.ParquetFile(pa.BufferReader(file.read())).read(),
        lambda file, table: pq.write_table(table, file),
    ),
}


def holds(path: Path) -> bool:
    """False for a file that is missing or damaged."""
    try:
        with ZipFile(path) as archive:
            return archive.testzip() is None and archive.comment == b"%d" % len(archive.namelist())
    except (BadZipFile, EOFError, OSError, RuntimeError, ValueError):
        return False


def load(path: Path) -> dict[str, Any]:
    """Each entry by its name, whose ending says what it is."""
    with ZipFile(path) as archive:
        return {x: FORMATS[Path(x).suffix][0](archive.open(x)) for x in archive.namelist()}


def store(path: Path, entries: Mapping[str, Any]) -> None:
    with written_whole(path) as partial, ZipFile(partial, "w") as archive:
        archive.comment = b"%d" % len(entries)  # a zip's checksums do not cover its index
        for name, value in entries.items():
            with archive.open(name, "w", force_zip64=True) as file:
                FORMATS[Path(name).suffix][1](file, value)
