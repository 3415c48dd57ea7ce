"""Writes small sheets into a data folder and reads them back."""

import io
from dataclasses import dataclass
from textwrap import dedent

import openpyxl

from spotkick.read.sheets import read_sheets

BESIDE_SHEETS = ("player_links.csv", "players.csv")


@dataclass(frozen=True)
class Reading:
    kicks: list
    issues: list
    details: list
    error: str

    def column(self, name):
        assert not self.error, self.error
        return [kick[name] for kick in self.kicks]


def write_files(folder, files):
    """Text is dedented, so that a test can indent its sheets; bytes are written as they are."""
    for name, content in files.items():
        path = folder / name if name in BESIDE_SHEETS else folder / "sheets" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        is_text = isinstance(content, str)
        path.write_bytes(dedent(content).lstrip("\n").encode() if is_text else content)
    return folder


def read_files(folder, files):
    records = read_sheets(write_files(folder, files)).to_pylist()
    return Reading(
        kicks=[record for record in records if record["sheet_order"] is not None],
        issues=[(record["source_row"], record["issue"]) for record in records if record["issue"]],
        details=[record["detail"] for record in records if record["issue"]],
        error="\n".join(record["error"] for record in records if record["error"]),
    )


def as_files(sheets):
    return {name: sheet.to_csv(index=False).encode() for name, sheet in sheets.items()}


def workbook(merge=None, **worksheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in worksheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        if merge:
            sheet.merge_cells(merge)
    book.save(saved := io.BytesIO())
    return saved.getvalue()
