"""Find a sheet's header row and which of its columns are ours, or draft a mapping file."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import yaml

from spotkick.sheets.cells import usual_meaning
from spotkick.sheets.files import Row
from spotkick.sheets.mapping import Mapping
from spotkick.sheets.problems import Issue, SheetError, listing
from spotkick.sheets.text import heading_key, tidy
from spotkick.sheets.vocabulary import COLUMNS, HINTS, REQUIRED, SYNONYMS, WORDS

_MOST_WORDS_DRAFTED = 20


class NoHeaderError(SheetError):
    """No row names both the taker and the outcome."""


@dataclass(frozen=True)
class Header:
    row: int
    headings: Row
    positions: dict[str, list[int]]
    order_positions: list[int]


def is_heading(cell: str, mapping: Mapping) -> bool:
    key = heading_key(cell)
    return key in _usual_headings() or any(
        key == heading_key(heading) for given in mapping.columns.values() for heading in given or []
    )


def find_header(top: Sequence[Row], mapping: Mapping, mapping_name: str) -> Header:
    """The first of the top rows that has the required columns."""
    needed = [c for c in REQUIRED if mapping.columns.get(c) or c not in mapping.constants]
    for number, row in enumerate(top, start=1):
        if any(row) and all(_has_column(row, column, mapping) for column in needed):
            return _resolve(number, row, mapping, mapping_name)
    raise _no_header(top, needed, mapping, mapping_name)


def unread_headings(header: Header, mapping: Mapping) -> list[Issue]:
    """Columns that look like ours but are not read, so that none is lost unnoticed."""
    used = {position for positions in header.positions.values() for position in positions}
    spare = [heading for i, heading in enumerate(header.headings) if i not in used]
    return [
        Issue(
            header.row,
            "unread_column",
            f"Column '{heading}' is not read. If it is the {column}, add "
            f"`columns: {{{column}: {heading}}}` to the mapping file.",
        )
        for column, heading in _guess_columns(spare).items()
        if column not in {*header.positions, *mapping.columns, *mapping.constants}
    ]


@cache
def _usual_headings() -> frozenset[str]:
    return frozenset(heading_key(name) for column in COLUMNS for name in _likely_names(column))


def _likely_names(column: str) -> tuple[str, ...]:
    return (column, *SYNONYMS.get(column, ()), *HINTS.get(column, ()))


def _positions(row: Row, heading: str) -> list[int]:
    """Cells that hold the heading; an exact spelling beats a loose one."""
    exact = [i for i, cell in enumerate(row) if tidy(cell) == tidy(heading)]
    return exact or [i for i, cell in enumerate(row) if heading_key(cell) == heading_key(heading)]


def _has_column(row: Row, column: str, mapping: Mapping) -> bool:
    return all(_positions(row, heading) for heading in mapping.columns.get(column) or [column])


def _resolve(number: int, row: Row, mapping: Mapping, mapping_name: str) -> Header:
    def position_of(heading: str) -> int:
        found = _positions(row, heading)
        if len(found) > 1:
            raise SheetError(f"{len(found)} columns are headed '{heading}'. Rename one.", number)
        if not found:
            raise SheetError(
                f"{mapping_name} names a column '{heading}', but the headings are {_quoted(row)}.",
                number,
            )
        return found[0]

    positions = {
        column: [position_of(heading) for heading in headings]
        for column, headings in mapping.columns.items()
        if headings
    }
    claimed = {position for found in positions.values() for position in found}
    for column in (c for c in COLUMNS if c not in mapping.columns):
        name = next((n for n in (column, *SYNONYMS.get(column, ())) if _positions(row, n)), None)
        if name and (column in REQUIRED or position_of(name) not in claimed):
            positions[column] = [position_of(name)]

    for column in (*REQUIRED, *mapping.viewpoint, *mapping.units):
        if column not in positions and column not in mapping.constants:
            raise SheetError(
                f"{mapping_name} needs a {column} column, but names none under `columns`. "
                f"The headings are {_quoted(row)}.",
                number,
            )
    return Header(number, row, positions, [position_of(name) for name in mapping.kick_order])


def _quoted(row: Row) -> str:
    return listing([f"'{tidy(cell)[:60]}'" for cell in row if tidy(cell)], limit=60)


def _guess_columns(row: Row) -> dict[str, str]:
    headings = {heading_key(cell): tidy(cell) for cell in row}
    guesses = {}
    for column in COLUMNS:
        keys = (heading_key(name) for name in _likely_names(column))
        if key := next((key for key in keys if key in headings), None):
            guesses[column] = headings[key]
    return guesses


def _no_header(
    top: Sequence[Row], needed: list[str], mapping: Mapping, mapping_name: str
) -> NoHeaderError:
    filled = [sum(bool(tidy(cell)) for cell in row) for row in top]
    if not any(filled):
        return NoHeaderError("the sheet is empty.")
    # Titles are narrower than the table, whose first row is the likeliest header.
    usual_width = Counter(n for n in filled if n).most_common(1)[0][0]
    index = max(
        range(len(top)),
        key=lambda i: (
            filled[i] >= usual_width,
            sum(is_heading(cell, mapping) for cell in top[i]) >= 2,
        ),
    )
    row = top[index]
    missing = [column for column in needed if not _has_column(row, column, mapping)]
    wanted = " or ".join(
        f"{column} ({mapping_name} names {_quoted(given)})"
        if (given := mapping.columns.get(column))
        else column
        for column in missing
    )
    guesses = _guess_columns(row)
    nameless = "taker" in missing and "taker" not in guesses
    return NoHeaderError(
        f"no column for {wanted}. The headings are {_quoted(row)}.\n"
        + ("A sheet that does not name its takers cannot be used. If it does:\n" * nameless)
        + f"Save this beside the sheet as {mapping_name}, and check each line:\n\n"
        + _draft_mapping(guesses, row, top[index + 1 :]),
        index + 1,
    )


def _draft_mapping(guesses: dict[str, str], row: Row, sample: Sequence[Row]) -> str:
    lines = ["columns:"]
    for column in COLUMNS:
        if column in guesses:
            lines.append(f"  {column}: {_scalar(guesses[column])}")
        else:
            lines.append(f"  {'' if column in REQUIRED else '# '}{column}: HEADING")

    unknown_words = {}
    for column in (c for c in WORDS if c in guesses):
        position = _positions(row, guesses[column])[0]
        words = {tidy(cells[position]) for cells in sample if position < len(cells)} - {""}
        if unknown := sorted(word for word in words if not usual_meaning(column, word)):
            unknown_words[column] = unknown
    if unknown_words:
        lines += ["values:", *(draft_words(c, words) for c, words in unknown_words.items())]
    if "dive_zone" in guesses:
        lines.append("# viewpoint: {dive_zone: keeper}  # if left is the keeper's own left")
    return "\n".join(lines)


def draft_words(column: str, words: Iterable[str]) -> str:
    """The entries under `values:` that the user has to fill in."""
    meanings = ", ".join(dict.fromkeys(WORDS[column].values()))
    entries = [f"    {_scalar(word)}: CHOOSE" for word in words][:_MOST_WORDS_DRAFTED]
    return "\n".join([f"  {column}:  # choose from {meanings}, null", *entries])


def _scalar(text: str) -> str:
    return yaml.safe_dump(text, allow_unicode=True, width=10_000).splitlines()[0]
