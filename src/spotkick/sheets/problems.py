"""What can be wrong with a sheet: errors stop the build, issues are listed in `data_issues`."""

from collections.abc import Sequence
from typing import NamedTuple


class SheetError(Exception):
    """A mistake that the user must fix. The caller adds the file's name."""

    def __init__(self, cause: str, row: int | None = None) -> None:
        super().__init__(cause)
        self.row = row

    def located_in(self, file: str) -> str:
        return f"{file}, row {self.row}: {self}" if self.row else f"{file}: {self}"


class Issue(NamedTuple):
    row: int | None
    code: str
    detail: str


def listing(items: Sequence[str], limit: int = 12) -> str:
    more = f" and {len(items) - limit:,} more" if len(items) > limit else ""
    return ", ".join(items[:limit]) + more
