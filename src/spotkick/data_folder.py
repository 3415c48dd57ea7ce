"""Lists the data folder. SQL's glob skips linked folders and cannot see every change to a file."""

import os
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa

SCHEMA = pa.schema(
    [
        ("source_file", pa.string()),
        ("path", pa.string()),
        ("stamp", pa.string()),
        ("error", pa.string()),
    ]
)
# Hidden files, Office's lock files, and what macOS adds to a zip.
IGNORED_PREFIXES = (".", "~$", "__MACOSX")


def list_data_files() -> pa.Table:
    """A row a file in SPOTKICK_DATA, or one row with an `error` if it cannot be listed."""
    named = os.environ.get("SPOTKICK_DATA")
    folder = Path(named or "data").absolute()
    warehouse = Path(os.environ.get("SPOTKICK_WAREHOUSE") or "warehouse").expanduser().resolve()
    if not named and not folder.is_dir():
        return SCHEMA.empty_table()
    try:
        rows = [_describe(file, folder) for file in files_under(folder, frozenset({warehouse}))]
    except OSError as error:
        message = f"Cannot read {error.filename} (SPOTKICK_DATA is {folder}): {error.strerror}."
        rows = [{"error": message}]
    return pa.Table.from_pylist(rows, SCHEMA)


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


def stamp_of(file: Path) -> str:
    """ctime moves even when a copy or an unzip keeps the old modification time."""
    status = file.stat()
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def _describe(file: Path, folder: Path) -> dict[str, str]:
    return {
        "source_file": file.relative_to(folder).as_posix(),
        "path": str(file),
        "stamp": stamp_of(file),
    }
