"""Finished work on disk, found again by everything that could change its numbers."""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from itertools import chain
from pathlib import Path
from typing import IO, Any
from zipfile import BadZipFile, ZipFile

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from spotkick import bayes

LIBRARIES = ("arviz-stats", "numba", "numpy", "nutpie", "pandas", "pymc", "pytensor", "scipy")
# Enough to try a setting and go back.
KEPT_VERSIONS = 2


def _write_parquet(file: IO[bytes], tables: pa.Table | Iterator[pa.Table]) -> None:
    """Tables that come one by one are never all in memory."""
    tables = iter([tables]) if isinstance(tables, pa.Table) else tables
    first = next(tables)
    with pq.ParquetWriter(file, first.schema) as writer:
        for table in chain([first], tables):
            writer.write_table(table, row_group_size=20_000)


FORMATS: dict[str, Any] = {
    ".npy": (np.load, np.save),
    ".json": (json.load, lambda file, value: file.write(json.dumps(value).encode())),
    ".parquet": (lambda file: pq.read_table(pa.BufferReader(file.read())), _write_parquet),
}


def fingerprint(*parts: object) -> str:
    return sha256(repr((models_version(), _libraries(), parts)).encode()).hexdigest()[:32]


@cache
def models_version() -> str:
    sources = sorted(Path(bayes.__file__).parent.rglob("*.py"))
    return sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:32]


@cache
def _libraries() -> list[str]:
    return [version(library) for library in LIBRARIES]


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
    """Whole or not at all. Older files with the same ending make way for it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name("partial")
    try:
        with ZipFile(partial, "w") as archive:
            archive.comment = b"%d" % len(entries)  # a zip's checksums do not cover its index
            for name, value in entries.items():
                with archive.open(name, "w", force_zip64=True) as file:
                    FORMATS[Path(name).suffix][1](file, value)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    newest_first = sorted(path.parent.glob(f"*{path.suffix}"), key=lambda x: -x.stat().st_mtime_ns)
    for outdated in newest_first[KEPT_VERSIONS:]:
        outdated.unlink()
