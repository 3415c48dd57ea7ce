"""Where things live in a warehouse folder, and the swap that publishes a build."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Warehouse:
    folder: Path

    @property
    def published(self) -> Path:
        return self.folder / "spotkick.duckdb"

    @property
    def build_database(self) -> Path:
        return self.folder / "build.duckdb"

    @property
    def draft(self) -> Path:
        """The next published file while it is being written."""
        return self.folder / "spotkick_draft.duckdb"

    @property
    def changes(self) -> Path:
        """What the last build changed, as Markdown."""
        return self.folder / "spotkick_changes.md"

    @property
    def cache(self) -> Path:
        return self.folder / "cache"

    @property
    def results(self) -> list[Path]:
        """All that a finished build leaves for users."""
        return [self.published, *sorted(self.cache.glob("fits/*/*"))]

    def draws_file(self, model: str, population: str, fold: str, fit_id: str) -> Path:
        return self.cache / "fits" / f"{model}-{population}-{fold}" / f"{fit_id}.draws"

    def discard_draft(self) -> None:
        self.draft.unlink(missing_ok=True)
        _write_ahead_log(self.draft).unlink(missing_ok=True)

    def publish_draft(self) -> None:
        """Readers keep the old file until they reconnect; nobody sees half of the new one."""
        # DuckDB would replay a log left by a client of the old file onto the new one.
        _write_ahead_log(self.published).unlink(missing_ok=True)
        self.draft.replace(self.published)


def _write_ahead_log(database: Path) -> Path:
    return database.with_name(f"{database.name}.wal")


def warehouse_of(session: Any) -> Warehouse:
    """That of the build, from the connection that a dbt Python model is given."""
    [(folder,)] = session.execute("select spotkick_warehouse_folder()").fetchall()
    return Warehouse(Path(folder))
