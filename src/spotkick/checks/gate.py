"""The gate as a table. Great Expectations takes seconds to import, so a verdict is reused."""

import hashlib
from importlib.metadata import version
from pathlib import Path

import duckdb
import pandas as pd
import pyarrow as pa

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
    digest = hashlib.sha256(version("great-expectations").encode())
    for module in sorted(Path(__file__).parent.glob("*.py")):
        digest.update(module.read_bytes())
    for frame in frames:
        digest.update(pd.util.hash_pandas_object(frame).to_numpy().tobytes())
    return digest.hexdigest()


def _rows(session: duckdb.DuckDBPyConnection, table: str) -> list[dict]:
    try:
        return session.sql(f"select * from {table}").to_arrow_table().to_pylist()
    except duckdb.CatalogException:
        return []
