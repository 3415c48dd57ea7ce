"""The reader as SQL functions, for `base_opta__files`."""

import hashlib
from pathlib import Path

import duckdb

from spotkick.read.opta.contents import Selection
from spotkick.read.opta.files import read_file


def register_functions(connection: duckdb.DuckDBPyConnection) -> None:
    # Without `side_effects`, DuckDB may call a function once for each use of its result.
    connection.create_function("read_opta_file", read_opta_file, side_effects=True)
    connection.create_function("opta_reader_version", opta_reader_version)


def read_opta_file(path: str, types: list[int], qualifiers: list[int]) -> str:
    """A file's `Contents` as JSON, with the events that have one of these types or qualifiers."""
    return read_file(Path(path), Selection.of(types, qualifiers)).model_dump_json()


def opta_reader_version() -> str:
    """Changes with this package's code, so that what an older reader made is not kept."""
    modules = sorted(Path(__file__).parent.glob("*.py"))
    return hashlib.sha256(b"".join(module.read_bytes() for module in modules)).hexdigest()
