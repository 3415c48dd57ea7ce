"""The gate as a table. Great Expectations takes seconds to import, so a verdict is reused."""

from pathlib import Path

import duckdb
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from spotkick.files import fingerprints
from spotkick.quality.columns import Columns
from spotkick.quality.results import Result, mistake_in, result_of
from spotkick.quality.suite import Check, read_suite
from spotkick.read.decoding import UnreadableError

SUITE = Path(__file__).with_name("expectations.yml")
SCHEMA = pa.schema(
    [
        ("check_name", pa.string()),
        ("scope", pa.string()),
        ("column_name", pa.string()),
        ("is_critical", pa.bool_()),
        ("success", pa.bool_()),
        ("n_checked", pa.int64()),
        ("n_unexpected", pa.int64()),
        ("detail", pa.string()),
        ("fingerprint", pa.string()),
    ]
)


def run_checks(
    kicks: duckdb.DuckDBPyRelation,
    data_folder: str | Path,
    session: duckdb.DuckDBPyConnection,
    last_results: str,
) -> pa.Table:
    """A row a result. Those in the table `last_results` stand if rows and suites are unchanged."""
    columns = Columns(dict(zip(kicks.columns, map(str, kicks.types), strict=True)))
    suites, own = {SUITE: read_suite(SUITE, columns)}, Path(data_folder) / SUITE.name
    try:
        suites |= {own: read_suite(own, columns)} if own.exists(follow_symlinks=False) else {}
    except (UnreadableError, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        return pa.Table.from_pylist([mistake_in(own.name, str(cause))], SCHEMA)

    kicks = kicks.select(*_columns_read(suites))
    fingerprint = _fingerprint(kicks, list(suites))
    results = [row for row in _rows(session, last_results) if row.get("fingerprint") == fingerprint]
    if not results:
        found = _validate(suites, _in_order(kicks.to_arrow_table()))
        results = [row | {"fingerprint": fingerprint} for row in found]
    return pa.Table.from_pylist(results, SCHEMA)


def _in_order(table: pa.Table) -> pd.DataFrame:
    """A column at a time, since sorting whole rows takes twice their memory."""
    order = pc.sort_indices(table, [("source_file", "ascending"), ("source_row", "ascending")])
    columns = dict(zip(table.column_names, table.columns, strict=True))
    del table
    ordered = {n: columns.pop(n).take(order).to_pandas(date_as_object=False) for n in [*columns]}
    return pd.DataFrame(ordered, copy=False)


def _validate(suites: dict[Path, list[Check]], kicks: pd.DataFrame) -> list[Result]:
    from spotkick.quality.validation import Validator

    validator, results = Validator(kicks), []
    for file, checks in suites.items():
        for place, check in enumerate(checks, start=1):
            try:
                results += [result_of(check, *each, kicks) for each in validator.verdicts(check)]
            except ValueError as error:
                results.append(mistake_in(file.name, f"entry {place}, {check.type}: {error}"))
    return results


def _columns_read(suites: dict[Path, list[Check]]) -> list[str]:
    names = {"source", "source_file", "source_row"}
    for check in (check for checks in suites.values() for check in checks):
        names.update(check.columns, check.condition.columns if check.condition else ())
    return sorted(names)


def _fingerprint(kicks: duckdb.DuckDBPyRelation, suites: list[Path]) -> str:
    code = fingerprints.of_code("quality", libraries=("great-expectations", "duckdb"))
    rows = kicks.aggregate("sum(hash(*columns(*)))").fetchall()
    return fingerprints.fingerprint(code, rows, *map(fingerprints.of_file, suites))


def _rows(session: duckdb.DuckDBPyConnection, table: str) -> list[dict]:
    try:
        return session.sql(f"select * from {table}").to_arrow_table().to_pylist()
    except duckdb.CatalogException:
        return []
