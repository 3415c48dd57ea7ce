"""What the page is written from, and the part of the dbt project that gives it."""

from dataclasses import dataclass
from importlib.resources import files
from types import SimpleNamespace as Row

import duckdb

MODELS = (
    "data_checks",
    "data_issues",
    "int_notices",
    "player_link_doubts",
    "source_overlaps",
)
SHEET_READERS = ("sheet_records", "player_fact_records", "player_link_records")
MOST_SOURCES = 12


@dataclass(frozen=True)
class Facts:
    sources: list[Row]
    overlaps: list[Row]
    notices: list[Row]
    warnings: list[Row]
    issues: list[Row]
    players: Row
    populations: list[Row]


def read_facts(connection: duckdb.DuckDBPyConnection) -> Facts:
    def rows(sql: str, **parameters: object) -> list[Row]:
        table = connection.sql(sql, params=parameters).to_arrow_table()
        return [Row(**row) for row in table.to_pylist()]

    def query(name: str, **parameters: object) -> list[Row]:
        sql = (files(__package__) / "queries" / f"{name}.sql").read_text(encoding="utf-8")
        return rows(sql, **parameters)

    return Facts(
        sources=query("sources", room=MOST_SOURCES),
        overlaps=rows("from source_overlaps order by n_unsure desc, n_kicks desc, columns(*)"),
        notices=rows("from int_notices order by place, notice"),
        warnings=query("warnings"),
        issues=query("issues"),
        players=query("players")[0],
        populations=rows("from int_populations order by n_kicks desc, population"),
    )
