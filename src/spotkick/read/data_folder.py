"""Lists the data folder. SQL's glob skips linked folders and cannot see every change to a file."""

import os
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa

from spotkick.files.digests import digests_of
from spotkick.files.warehouse import Warehouse

SCHEMA = pa.schema(
    [
        ("source_file", pa.string()),
        ("path", pa.string()),
        ("digest", pa.string()),
        ("error", pa.string()),
    ]
)
# Hidden files, Office's lock files, and what macOS adds to a zip.
IGNORED_PREFIXES = (".", "~$", "__MACOSX")


def list_data_files(warehouse: Warehouse) -> pa.Table:
    """A row a file in SPOTKICK_DATA, or one row with an `error` if it cannot be listed."""
    named = os.environ.get("SPOTKICK_DATA")
    folder = Path(named or "data").absolute()
    if not named and not folder.is_dir():
        return SCHEMA.empty_table()
    try:
        files = data_files(folder, warehouse)
        rows = [
            {
                "source_file": file.relative_to(folder).as_posix(),
                "path": str(file),
                "digest": digest,
            }
            for file, digest in zip(files, digests_of(files, warehouse, "data"), strict=True)
        ]
    except OSError as error:
        message = f"Cannot read {error.filename} (SPOTKICK_DATA is {folder}): {error.strerror}."
        rows = [{"error": message}]
    return pa.Table.from_pylist(rows, SCHEMA)


def data_files(folder: Path, warehouse: Warehouse) -> list[Path]:
    """A host project's database may lie among them, and to read it here would drop its lock."""
    skipped = frozenset(own.resolve() for own in (warehouse.folder, warehouse.cache))
    return [file for file in files_under(folder, skipped) if ".duckdb" not in file.suffixes]


def files_under(folder: Path, skipped: frozenset[Path] = frozenset()) -> Iterator[Path]:
    """Every file that is not hidden, in order, through linked folders too."""
    # A link back to a folder above would never end.
    skipped |= {folder.resolve()}
    for entry in sorted(folder.iterdir()):
        if entry.name.startswith(IGNORED_PREFIXES):
            continue
        if not entry.is_dir():
            yield entry
        elif entry.resolve() not in skipped:
            yield from files_under(entry, skipped)
