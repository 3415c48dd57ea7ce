"""What every kind of file is opened as: rows of text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from spotkick.read.sheets.problems import Issue, SheetError

type Row = Sequence[str]


@dataclass(frozen=True)
class Grid:
    """Rows of cells. The first is row 1, as a spreadsheet program numbers them."""

    rows: Iterator[Row]
    worksheet: str | None = None
    issues: tuple[Issue, ...] = ()
    # Where a cell's hyperlink leads, by row number and position.
    links: dict[tuple[int, int], str] = field(default_factory=dict)


def require_within(amount: float, limit: int, unit: str) -> None:
    if amount > limit:
        raise SheetError(
            f"{amount:,.0f} {unit} is over the limit of {limit:,} {unit} a sheet. Split the file."
        )


def as_text(cell: Any) -> str:
    match cell:
        case str():
            return cell
        case None:
            return ""
        case float() if cell != cell:
            return ""
        case float() if cell.is_integer():
            return str(int(cell))
        case bytes():
            return cell.decode(errors="replace")
        case list():
            return "|".join(map(as_text, cell))
        case _:
            return str(cell)
