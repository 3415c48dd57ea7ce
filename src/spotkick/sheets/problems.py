"""What can be wrong with a sheet: errors stop the build, issues are listed in `data_issues`."""

from collections.abc import Sequence
from typing import NamedTuple

from spotkick.decoding import UnreadableError


class SheetError(UnreadableError):
    """A mistake that the user must fix. The caller adds the file's name."""

    def __init__(self, cause: str, row: int | None = None) -> None:
        super().__init__(cause)
        self.row = row


def located(error: Exception, file: str) -> str:
    row = error.row if isinstance(error, SheetError) else None
    return f"{file}, row {row}: {error}" if row else f"{file}: {error}"


class Issue(NamedTuple):
    row: int | None
    code: str
    detail: str


def listing(items: Sequence[str], limit: int = 12) -> str:
    more = f" and {len(items) - limit:,} more" if len(items) > limit else ""
    return ", ".join(items[:limit]) + more
