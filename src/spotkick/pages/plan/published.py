"""Reads the published file as rows with named fields."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from types import SimpleNamespace as Row

import duckdb

from spotkick.pages.plan import PlanError


class Published:
    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self.connection = connection

    def rows(self, sql: str, *parameters: object) -> list[Row]:
        result = self.connection.execute(sql, parameters)
        names = [column[0] for column in result.description]
        return [Row(**dict(zip(names, row, strict=True))) for row in result.fetchall()]

    def query(self, name: str, *parameters: object) -> list[Row]:
        """The rows of a file in queries/."""
        path = files(__package__) / "queries" / f"{name}.sql"
        return self.rows(path.read_text(encoding="utf-8"), *parameters)

    def call(self, function: str, *arguments: object, **options: object) -> list[Row]:
        slots = ["?"] * len(arguments) + [f"{name} := ?" for name in options]
        return self.rows(f"from {function}({', '.join(slots)})", *arguments, *options.values())


@contextmanager
def open_published(path: Path) -> Iterator[Published]:
    """What a SQL function refuses becomes a PlanError, in the function's own words."""
    try:
        with duckdb.connect(path, read_only=True) as connection:
            yield Published(connection)
    except duckdb.InvalidInputException as error:
        raise PlanError(str(error).removeprefix("Invalid Input Error: ")) from None
    except (duckdb.IOException, duckdb.CatalogException) as error:
        cause = str(error).splitlines()[0]
        raise PlanError(f"{path} cannot be read ({cause}). Run `spotkick build` again.") from None
