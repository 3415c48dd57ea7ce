"""The gate as a table. Great Expectations takes seconds to import, so a verdict is reused."""

import duckdb
import pandas as pd
import pyarrow as pa

from spotkick import fingerprints
from spotkick.checks.rules import COLUMN_RULES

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
    tallies: duckdb.DuckDBPyRelation,
    session: duckdb.DuckDBPyConnection,
    last_results: str,
) -> pa.Table:
    """A row a result. Those in the table `last_results` stand if data and rules are unchanged."""
    columns = ["source_file", "source_row", *(rule.column for rule in COLUMN_RULES)]
    kick_frame = kicks.select(*columns).order("source_file, source_row").df()
    tally_frame = tallies.order("source, check_name").df()
    fingerprint = _fingerprint(kick_frame, tally_frame)
    results = [row for row in _rows(session, last_results) if row.get("fingerprint") == fingerprint]
    if not results:
        from spotkick.checks.validation import validate

        results = [row | {"fingerprint": fingerprint} for row in validate(kick_frame, tally_frame)]
    return pa.Table.from_pylist(results, SCHEMA)


def _fingerprint(*frames: pd.DataFrame) -> str:
    code = fingerprints.of_code("checks", libraries=("great-expectations",))
    rows = (pd.util.hash_pandas_object(frame).to_numpy().tobytes() for frame in frames)
    return fingerprints.fingerprint(code, *rows)


def _rows(session: duckdb.DuckDBPyConnection, table: str) -> list[dict]:
    try:
        return session.sql(f"select * from {table}").to_arrow_table().to_pylist()
    except duckdb.CatalogException:
        return []
