"""The dbt-duckdb plugin named in profiles.yml: what a build needs that SQL cannot do."""

from pathlib import Path
from typing import Any

import duckdb
from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt_common.events.functions import fire_event
from dbt_common.events.types import Note

from spotkick import __version__, opta
from spotkick.warehouse.folder import Warehouse


class Plugin(BasePlugin):
    def update_connection_config(self, creds: DuckDBCredentials, config: dict[str, Any]) -> None:
        database = Path(creds.path).expanduser()
        if creds.database != database.stem:
            # dbt-duckdb reads the path as a URL and loses what follows these signs.
            raise RuntimeError(f"The warehouse folder's path cannot hold # or ?: {database.parent}")
        self.warehouse = Warehouse(database.parent)
        # Held until dbt has its own connection, so that no other build gets in between.
        self.claim = claim(database, config)

    def configure_connection(self, conn: duckdb.DuckDBPyConnection) -> None:
        self.claim.close()
        for function in (spotkick_version, self.start_draft, self.publish_draft):
            conn.create_function(function.__name__, function, side_effects=True)
        opta.register_functions(conn)

    def start_draft(self) -> str:
        self.warehouse.discard_draft()
        return str(self.warehouse.draft)

    def publish_draft(self, contents: str) -> bool:
        self.warehouse.publish_draft()
        fire_event(Note(msg=f"Published {self.warehouse.published} ({contents})"))
        return True


def spotkick_version() -> str:
    return __version__


def claim(database: Path, config: dict[str, Any]) -> duckdb.DuckDBPyConnection:
    """Opens the build database, whose lock is what keeps two builds apart.

    Raises RuntimeError, the one kind of error that dbt reports here without a traceback.
    """
    try:
        database.parent.mkdir(parents=True, exist_ok=True)
        return duckdb.connect(database, config=config)
    except OSError as error:
        raise RuntimeError(
            f"Cannot use {database.parent} as the warehouse folder: {error.strerror}."
        ) from error
    except duckdb.Error as error:
        if "Conflicting lock" in str(error):
            raise RuntimeError(
                f"Another build is running in {database.parent}, or a program has {database.name} "
                "open. Wait for it to end, or use another warehouse folder."
            ) from error
        raise RuntimeError(
            f"Cannot open {database}. It holds nothing that a build cannot make again, "
            f"so if it is damaged, delete it.\n{error}"
        ) from error
