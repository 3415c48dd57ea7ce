"""Finished fits in the warehouse folder, found again by all that could change their numbers."""

from collections.abc import Collection, Iterable
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from spotkick.files import fingerprints
from spotkick.files.whole_file import write_whole, written_whole

SOURCE = ("bayes", "build/fits", "files", "read/shootouts")
LIBRARIES = ("arviz-stats", "numba", "numpy", "nutpie", "pandas", "pymc", "pytensor", "scipy")
# Beside those in use: enough to try a setting and go back.
SPARE_VERSIONS = 1
# Two of the published file's row groups. DuckDB would write partial ones, and then all again.
ROWS_AT_ONCE = 4096


def models_version() -> str:
    return fingerprints.of_code(*SOURCE, libraries=LIBRARIES)


def write_result(path: Path, tables: Iterable[pa.Table]) -> None:
    """As plain Parquet, which SQL reads in place. The tables are never all in memory."""
    tables = iter(tables)
    waiting = next(tables)
    with written_whole(path) as partial, pq.ParquetWriter(partial, waiting.schema) as writer:
        for table in tables:
            waiting = pa.concat_tables([waiting, table])
            while len(waiting) > ROWS_AT_ONCE:
                writer.write_table(waiting[:ROWS_AT_ONCE])
                waiting = waiting[ROWS_AT_ONCE:]
        writer.write_table(waiting)
    write_whole(_checksum_file(path), fingerprints.of_file(path))


def holds_result(path: Path) -> bool:
    """False for a file that is missing or damaged."""
    try:
        return _checksum_file(path).read_bytes() == fingerprints.of_file(path).encode()
    except OSError:
        return False


def _checksum_file(result: Path) -> Path:
    return result.with_suffix(".checksum")


def prune(folder: Path, in_use: Collection[str]) -> None:
    """Deletes a job's older versions, and whatever a killed build left."""
    unused = [file for file in folder.iterdir() if file.stem not in in_use]
    unused.sort(key=lambda file: -file.stat().st_mtime_ns)
    spares = {
        stem
        for ending in (".draws", ".parquet")
        for stem in [file.stem for file in unused if file.suffix == ending][:SPARE_VERSIONS]
    }
    for file in unused:
        if file.stem not in spares or file.name.startswith("."):
            file.unlink()
