"""The tables of docs/figures.md: the backtest's, for the seasons before and after a split."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import duckdb
import pandas as pd

from benchmarks import rivals
from benchmarks.measure import PROJECT

# The models' forms were fixed on the first of these.
PERIODS = {
    "to 2019/20": "season_year <= 2019",
    "from 2020/21": "season_year > 2019",
    "all": "true",
}
# What the scores are made from. Each has a kick_id.
SCORED = ("int_backtest_cases", "int_backtest_advice")
TABLES = ("scores", "calibration", "shootout_groups", "dive_calls", "labels")
QUERIES = Path(__file__).with_name("backtest_tables")


def run(
    data: Path | None, sofascore: Path | None, settings: str, scratch: Path
) -> Iterator[tuple[str, pd.DataFrame]]:
    """For the population with most kicks. SofaScore's sheet has no seasons, and stands alone."""
    found = list(_by_period(rivals.build(data, settings, scratch / "data"), settings))
    if sofascore:
        sheets = scratch / "sheet/sheets"
        sheets.mkdir(parents=True)
        shutil.copy(sofascore, sheets / "sofascore.csv")
        shutil.copy(PROJECT / "examples/mappings/sofascore.yml", sheets)
        build = rivals.build(sheets.parent, settings, scratch / "sofascore")
        found.append(_tables(build, "SofaScore"))
    with duckdb.connect() as connection:
        for table in TABLES:
            parts = (own[table].assign(place=place) for place, own in enumerate(found))
            connection.register(table, pd.concat(parts))
        connection.execute((QUERIES / "wording.sql").read_text())
        for query in sorted(QUERIES.glob("[0-9]*.sql")):
            yield query.stem[2:].replace("_", " "), connection.sql(query.read_text()).df()


def _by_period(build: rivals.Build, settings: str) -> Iterator[dict[str, pd.DataFrame]]:
    for period, condition in PERIODS.items():
        with duckdb.connect(build.database) as connection:
            for table in SCORED:
                connection.execute(f"""
                    create table if not exists whole_{table} as from intermediate.{table};
                    create or replace table intermediate.{table} as
                    from whole_{table} semi join (from kicks where {condition}) using (kick_id)
                """)
        build.dbt("run", "int_calibration_slopes path:models/marts/backtest", settings)
        yield _tables(build, period)


def _tables(build: rivals.Build, period: str) -> dict[str, pd.DataFrame]:
    sql = "from backtest_{} where population = (select mode(population) from kicks)"
    with duckdb.connect(build.database, read_only=True) as connection:
        return {x: connection.sql(sql.format(x)).df().assign(period=period) for x in TABLES}
