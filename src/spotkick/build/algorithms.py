"""The algorithms that SQL models call in the middle of a query. Most take one group's rows."""

from collections.abc import Callable
from datetime import date

import duckdb

from spotkick.quality.misses import Season, chances_of_fault
from spotkick.read.seasons import Label, first_years, read_seasons
from spotkick.read.shootouts import Kick, closing_shootout


def register_algorithms(connection: duckdb.DuckDBPyConnection) -> None:
    functions: list[Callable] = [_seasons, _first_years, _closing_shootout, _chances_of_fault]
    for function in functions:
        # Without `side_effects`, DuckDB may call a function once for each use of its result.
        connection.create_function(f"spotkick{function.__name__}", function, side_effects=True)


def _seasons(
    texts: list[str], competitions: list[str], first: list[date], last: list[date], codes: bool
) -> list[str]:
    seasons = read_seasons([*map(Label, texts, competitions, first, last)], codes)
    return [season or "" for season in seasons]


def _first_years(text: str) -> list[int]:
    return first_years(text)


def _closing_shootout(sides: list[str], takers: list[str], goals: list[bool]) -> int:
    return closing_shootout([*map(Kick, sides, takers, goals)])


def _chances_of_fault(
    series: list[int], kicks: list[int], misses: list[int], variances: list[float], variance: float
) -> list[float]:
    return chances_of_fault([*map(Season, series, kicks, misses, variances)], variance)
