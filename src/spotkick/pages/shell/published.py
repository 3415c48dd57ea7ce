"""Reads the published file as rows with named fields."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from types import SimpleNamespace as Row
from typing import Self

import duckdb

from spotkick.pages.shell import PageError


@dataclass(frozen=True)
class Published:
    connection: duckdb.DuckDBPyConnection
    folder: Path  # of the page that reads it
    population: str | None = None

    def of(self, population: str | None) -> Self:
        return replace(self, population=population)

    def run(self, sql: str, **parameters: object) -> duckdb.DuckDBPyRelation:
        """`sql` is a statement or the name of a file in queries/. Its $population is filled in."""
        if sql.isidentifier():
            sql = (self.folder / "queries" / f"{sql}.sql").read_text(encoding="utf-8")
        own = {"population": self.population} if "$population" in sql else {}
        return self.connection.sql(sql, params=own | parameters)

    def rows(self, sql: str, **parameters: object) -> list[Row]:
        result = self.run(sql, **parameters)
        return [Row(**dict(zip(result.columns, row, strict=True))) for row in result.fetchall()]

    def table(self, name: str, order: str = "all") -> list[Row]:
        return self.rows(f"from {name} where population = $population order by {order}")

    def call(self, function: str, *arguments: object, **options: object) -> list[Row]:
        given = {f"argument{place}": value for place, value in enumerate(arguments)}
        slots = [f"${name}" for name in given] + [f"{x} := ${x}" for x in [*options, "population"]]
        return self.rows(f"from {function}({', '.join(slots)})", **given, **options)


@contextmanager
def open_published(path: Path, folder: Path) -> Iterator[Published]:
    """What a SQL function refuses becomes a PageError, in the function's own words."""
    try:
        with duckdb.connect(path, read_only=True) as connection:
            yield Published(connection, folder)
    except duckdb.InvalidInputException as error:
        raise PageError(str(error).removeprefix("Invalid Input Error: ")) from None
    except duckdb.IOException as error:
        advice = "If it still cannot be read, run `spotkick build` again."
        raise PageError(f"Cannot read {path}: {error}\n{advice}") from None
    except (duckdb.CatalogException, duckdb.BinderException) as error:
        cause = str(error).splitlines()[0]
        raise PageError(
            f"{path} is not as this version of spotkick writes it ({cause}). "
            "Run `spotkick build` again."
        ) from None
