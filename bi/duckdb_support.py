"""What Superset 6.1 lacks for DuckDB, added by the hooks of superset_config.py."""

from typing import Any
from weakref import WeakValueDictionary

import duckdb
from duckdb_engine import ConnectionWrapper

PUBLISHED = "spotkick.duckdb"
# The server is one process, so whichever thread is asked to stop a query can reach its cursor.
_running: WeakValueDictionary[str, Any] = WeakValueDictionary()


def open_latest_build(url: Any, options: dict[str, Any], *_: Any) -> tuple[Any, dict[str, Any]]:
    """While a path is open, DuckDB gives that same database to all who open it, even after a build
    has replaced the file. Attaching it reads the file that is there now.
    """

    def connect() -> ConnectionWrapper:
        connection = duckdb.connect()
        connection.execute(f"""
            attach '{PUBLISHED}' as spotkick (read_only);
            use spotkick;
            detach memory;
            set enable_external_access = false;
        """)
        return ConnectionWrapper(connection)

    is_ours = url.get_backend_name() == "duckdb" and url.database == PUBLISHED
    return url, options | {"creator": connect} if is_ours else options


def teach_sql_lab() -> None:
    """Fills in methods that Superset leaves to each database's engine spec."""
    from superset.db_engine_specs.duckdb import DuckDBEngineSpec
    from superset.sql.parse import LimitMethod

    # A query's own limit is left to DuckDB: Superset misreads some, such as `limit 1%`.
    DuckDBEngineSpec.limit_method = LimitMethod.FETCH_MANY
    DuckDBEngineSpec.get_limit_from_sql = staticmethod(lambda _: None)
    DuckDBEngineSpec.execute_with_cursor = classmethod(_execute)
    DuckDBEngineSpec.get_cancel_query_id = staticmethod(_note_running)
    DuckDBEngineSpec.cancel_query = staticmethod(_stop)


def _execute(spec: Any, cursor: Any, sql: str, query: Any) -> None:
    from superset import db
    from superset.sql.parse import SQLScript
    from superset.sqllab.limiting_factor import LimitingFactor

    # So only SQL Lab's own limit can cut rows. Superset clears this if none were.
    query.limiting_factor = LimitingFactor.DROPDOWN
    if SQLScript(sql, spec.engine).statements[-1].get_limit_value() is not None:
        # The CSV runs this text again, and cuts the rows by any limit that it finds there.
        query.executed_sql = f"select * from (\n{sql}\n)"
    # An open write would lock Superset's own database for as long as the query runs.
    db.session.commit()
    spec.execute(cursor, sql, query.database)


def _note_running(cursor: Any, query: Any) -> str:
    _running[str(query.id)] = cursor
    return str(query.id)


def _stop(_cursor: Any, _query: Any, query_id: str) -> bool:
    cursor = _running.get(query_id)
    if cursor is not None and not cursor.connection.closed:
        cursor.interrupt()
    return True
