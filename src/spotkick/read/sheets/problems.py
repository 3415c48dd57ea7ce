"""What can be wrong with a sheet: errors stop the build, issues are listed in `data_issues`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from spotkick.read.decoding import UnreadableError


class SheetError(UnreadableError):
    """A mistake that the user must fix. The caller adds the file's name."""

    def __init__(self, cause: str, row: int | None = None) -> None:
        super().__init__(cause)
        self.row = row
        self.source: str | None = None  # in a workbook of several
        self.others: list[SheetError] = []


class Faults(list[SheetError]):
    """Gathers errors, so that the user can mend them all in one round."""

    @contextmanager
    def noted(self) -> Iterator[None]:
        try:
            yield
        except SheetError as error:
            self += [error, *error.others]

    def raise_all(self) -> None:
        if distinct := [*{(error.source, str(error)): error for error in self}.values()]:
            distinct[0].others = distinct[1:]
            raise distinct[0]


def located(error: Exception, file: str) -> str:
    if not isinstance(error, SheetError):
        return f"{file}: {error}"
    faults = (error, *error.others)
    return "\n\n".join(
        f"{e.source or file}{f', row {e.row}' if e.row else ''}: {e}" for e in faults
    )


class Issue(NamedTuple):
    row: int | None
    code: str
    detail: str


def listing(items: Sequence[str], limit: int = 12) -> str:
    more = f" and {len(items) - limit:,} more" if len(items) > limit else ""
    return ", ".join(items[:limit]) + more
