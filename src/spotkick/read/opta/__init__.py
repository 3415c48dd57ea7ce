"""Turns Opta's and Stats Perform's files into one shape. SQL gives the codes meaning."""

from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import duckdb
from pydantic import BaseModel

from spotkick.files import fingerprints
from spotkick.read.opta.contents import Contents, Selection
from spotkick.read.opta.files import read_file


def register_functions(connection: duckdb.DuckDBPyConnection) -> None:
    """The reader as SQL functions, for `base_opta__files`."""
    # Without `side_effects`, DuckDB may call a function once for each use of its result.
    connection.create_function(
        "read_opta_file", _read, return_type=_sql_type(Contents), side_effects=True
    )
    connection.create_function("opta_reader_version", _version)


def _read(path: str, types: list[int], qualifiers: list[int]) -> dict[str, Any]:
    """With the events that have one of these types or qualifiers."""
    return read_file(Path(path), Selection.of(types, qualifiers)).model_dump()


def _version() -> str:
    return fingerprints.of_code("read/opta")


def _sql_type(annotation: Any) -> duckdb.sqltypes.DuckDBPyType:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (list, tuple):
        return duckdb.list_type(_sql_type(arguments[0]))
    if origin:  # a value that is optional, constrained or one of a few
        return _sql_type(str if origin is Literal else arguments[0])
    if issubclass(annotation, BaseModel):
        fields = annotation.model_fields.items()
        return duckdb.struct_type({name: _sql_type(field.annotation) for name, field in fields})
    return duckdb.sqltype({"str": "varchar", "int": "integer", "date": "date"}[annotation.__name__])
