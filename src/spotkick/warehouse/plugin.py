"""The dbt-duckdb plugin named in profiles.yml: what a build needs that SQL cannot do."""

import gc
from importlib import import_module
from pathlib import Path
from typing import Any

import duckdb
from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt_common.events.functions import fire_event
from dbt_common.events.types import Note

from spotkick import __version__
from spotkick.bayes.settings import Form
from spotkick.build.algorithms import register_algorithms
from spotkick.build.changes import as_markdown, in_brief, is_comparable, read_changes
from spotkick.build.fits.workers import WORKERS
from spotkick.files.warehouse import Warehouse
from spotkick.files.whole_file import written_whole
from spotkick.read import opta

# What DuckDB says of a file that another process has open: on Linux and macOS, and on Windows.
IN_USE = ("Conflicting lock", "File is already open in", "used by another process")
# What several Python models need. Two threads that import a library at once may get half of it.
SHARED_IMPORTS = ("pandas", "scipy.stats", "spotkick.read.event_tables", "spotkick.identity.tables")


class Plugin(BasePlugin):
    def initialize(self, plugin_config: dict[str, Any]) -> None:
        for module in SHARED_IMPORTS:
            import_module(module)
        # dbt leaves many objects, and Python would walk them over and over.
        gc.freeze()
        gc.set_threshold(50_000)

    def update_connection_config(self, creds: DuckDBCredentials, config: dict[str, Any]) -> None:
        database = Path(creds.path).expanduser()
        self.warehouse = Warehouse(database.parent)
        if creds.path == ":memory:" or creds.is_motherduck_database:
            raise RuntimeError("spotkick needs a DuckDB file. Give the profile a local `path`.")
        if {"#", "?"} & set(creds.path):
            # dbt-duckdb reads the path as a URL and loses what follows these signs.
            raise RuntimeError(f"The warehouse folder's path cannot hold # or ?: {database.parent}")
        if database.name.lower() in (self.warehouse.published.name, self.warehouse.draft.name):
            raise RuntimeError(
                f"spotkick would replace {database}. Give the profile another `path`."
            )
        # Held until dbt has its own connection, so that no other build gets in between.
        self.claim = claim(database, config)

    def configure_connection(self, conn: duckdb.DuckDBPyConnection) -> None:
        self.claim.close()
        functions: list[Any] = [self.version, self.warehouse_folder, self.earlier_file]
        functions += [self.compile_ahead, self.stop_workers, self.start_draft, self.publish_draft]
        for function in functions:
            conn.create_function(f"spotkick_{function.__name__}", function, side_effects=True)
        opta.register_functions(conn)
        register_algorithms(conn)

    def version(self) -> str:
        return __version__

    def warehouse_folder(self) -> str:
        return str(self.warehouse.folder.absolute())

    def earlier_file(self) -> str:
        return str(self.warehouse.published) if is_comparable(self.warehouse.published) else ""

    def compile_ahead(self, models: list[str], priors: str, kick_type_term: bool) -> bool:
        WORKERS.compile_ahead(models, Form(priors, kick_type_term))
        return True

    def stop_workers(self) -> bool:
        WORKERS.stop()
        return True

    def start_draft(self) -> str:
        self.warehouse.discard_draft()
        return str(self.warehouse.draft)

    def publish_draft(self, contents: str) -> bool:
        changes = read_changes(self.warehouse.draft)
        # Neither file takes its place until both are written.
        with written_whole(self.warehouse.changes) as partial:
            partial.write_text(as_markdown(changes), encoding="utf-8")
            self.warehouse.publish_draft()
        for line in [*in_brief(changes), f"Published {self.warehouse.published} ({contents})"]:
            fire_event(Note(msg=line))
        return True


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
        if any(words in str(error) for words in IN_USE):
            raise RuntimeError(
                f"Another build is running in {database.parent}, or a program has {database.name} "
                "open. Wait for it to end, or use another warehouse folder."
            ) from error
        raise RuntimeError(
            f"Cannot open {database}. spotkick's own tables can all be made again, so if it is "
            f"damaged and holds no others, delete it.\n{error}"
        ) from error
