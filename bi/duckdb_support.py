"""What Superset 6.1 lacks for DuckDB, patched in by the hooks of superset_config.py."""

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


def mend_sql_lab(_: Any) -> None:
    from superset import db
    from superset.commands.sql_lab.execute import ExecuteSqlCommand
    from superset.db_engine_specs.duckdb import DuckDBEngineSpec
    from superset.sql.parse import LimitMethod

    set_limit = ExecuteSqlCommand._set_query_limit

    # The query runs in another session, which must learn its limit and whether rows were cut.
    def set_and_save_limit(command: Any, sql: str) -> None:
        set_limit(command, sql)
        db.session.commit()

    ExecuteSqlCommand._set_query_limit = set_and_save_limit
    # A query's own limit is left to DuckDB: Superset misreads some, such as `limit 1%`.
    DuckDBEngineSpec.limit_method = LimitMethod.FETCH_MANY
    DuckDBEngineSpec.get_limit_from_sql = staticmethod(lambda _: None)
    DuckDBEngineSpec.get_cancel_query_id = staticmethod(_note_running)
    DuckDBEngineSpec.cancel_query = staticmethod(_stop)


def _note_running(cursor: Any, query: Any) -> str:
    _running[str(query.id)] = cursor
    return str(query.id)


def _stop(_cursor: Any, _query: Any, query_id: str) -> bool:
    cursor = _running.get(query_id)
    if cursor is not None and not cursor.connection.closed:
        cursor.interrupt()
    return True
