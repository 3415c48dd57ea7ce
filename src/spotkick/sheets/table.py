"""Cut the table of kicks out of a grid, leaving titles, totals and empty rows behind."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from spotkick.sheets.files import Row
from spotkick.sheets.header import Header
from spotkick.sheets.problems import Issue, SheetError
from spotkick.sheets.text import tidy, without_point
from spotkick.sheets.vocabulary import REQUIRED, TOTALS


@dataclass(frozen=True)
class Table:
    """Tidied text under our column names, and the `kick_order` columns, indexed by row number."""

    cells: pd.DataFrame
    order: pd.DataFrame
    issues: list[Issue]


def cut_table(header: Header, rows: Iterable[Row]) -> Table:
    """`rows` are those below the header."""
    width = len(header.headings)
    wanted = sorted({*header.order_positions, *(i for p in header.positions.values() for i in p)})
    last_headed = max(i for i, heading in enumerate(header.headings) if heading or i in wanted)
    issues: list[Issue] = []
    numbers: list[int] = []
    kept: list[str] = []
    for number, row in enumerate(rows, start=header.row + 1):
        filled = list(filter(str.strip, row))
        if not filled or row == header.headings:
            continue
        is_note = len(filled) == 1 and width > 2
        if is_note or filled[0].strip(" :").casefold() in TOTALS:
            detail = f"Skipped as a note or a total: '{tidy(filled[0])[:80]}'."
            issues.append(Issue(number, "not_a_kick", detail))
            continue
        if len(row) > width and any(map(str.strip, row[width:])):
            raise SheetError(
                f"{len(row)} cells under {width} headings. A cell that holds the separator, such "
                "as a name or a number with a comma, needs quotation marks around it.",
                number,
            )
        if len(row) <= last_headed:
            detail = f"Only {len(row)} cells under {width} headings; the rest are read as empty."
            issues.append(Issue(number, "short_row", detail))
            row = [*row, *[""] * width]
        numbers.append(number)
        kept += [row[i] for i in wanted]

    matrix = np.array(kept, dtype=object).reshape(len(numbers), len(wanted))
    picked = pd.DataFrame(matrix, index=numbers, columns=wanted, dtype=object, copy=False)
    text = {i: map_distinct(picked[i], tidy) for i in wanted}
    cells = pd.DataFrame(
        {column: _joined([text[i] for i in found]) for column, found in header.positions.items()},
        dtype=object,
    )
    order = pd.DataFrame({i: text[i] for i in header.order_positions}, index=cells.index)

    required = [column for column in REQUIRED if column in cells]
    is_stub = (cells[required] == "").all(axis=1) & bool(required)
    detail = "Skipped: it has neither a taker nor an outcome."
    issues += [Issue(number, "not_a_kick", detail) for number in cells.index[is_stub]]
    return Table(cells[~is_stub], order[~is_stub], issues)


def map_distinct(column: pd.Series, read: Callable[[Any], Any]) -> pd.Series:
    """Applies `read` once to each distinct value, and leaves None as it is."""
    codes, distinct = pd.factorize(column.to_numpy())
    # None has code -1, which picks the None at the end.
    values = np.fromiter([*map(read, distinct), None], dtype=object)
    return pd.Series(values[codes], index=column.index, dtype=object, copy=False)


def _joined(columns: list[pd.Series]) -> pd.Series:
    """Several columns read as one, such as day, month and year."""
    if len(columns) == 1:
        return columns[0]
    joined = [
        " ".join(map(without_point, filter(None, parts))) for parts in zip(*columns, strict=True)
    ]
    return pd.Series(joined, index=columns[0].index, dtype=object)
