"""Find a sheet's heading row, and which of its columns are ours."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from spotkick.sheets import cells
from spotkick.sheets.drafts import draft_by_letter, draft_mapping
from spotkick.sheets.grid import Row
from spotkick.sheets.headings import Headings, cells_at, heading_test, is_a_kick, lettered, quoted
from spotkick.sheets.mapping import Mapping
from spotkick.sheets.problems import SheetError
from spotkick.sheets.text import heading_key, letter_of, word_key
from spotkick.sheets.vocabulary import (
    BORNE_OUT,
    CLUES,
    COLUMNS,
    DETAILS,
    EMPTY_MARKS,
    REQUIRED,
    SYNONYMS,
    YES_OR_NO,
)

# For a draft, when no heading is a usual one: `pen_player`, `shot.outcome.name`.
_STEMS = {"taker": ("taker", "kicker", "player"), "outcome": ("outcome", "result")}


class NoHeaderError(SheetError):
    """No row names both the taker and the outcome."""


@dataclass(frozen=True)
class Header:
    """`row` is 0 for a sheet with no headings, whose columns are then headed by their letters."""

    row: int
    headings: Headings
    positions: dict[str, list[int]]
    order_positions: list[int]
    keep_positions: list[int]


def find_header(top: Sequence[Row], mapping: Mapping, mapping_name: str) -> Header:
    """The row that the mapping names, or the first of the top rows with the required columns."""
    if not any(cell.strip() for row in top for cell in row):
        raise NoHeaderError("the sheet is empty.")
    if mapping.heading_row is None:
        number = _search(top, mapping, mapping_name)
    elif (number := mapping.heading_row) > len(top):
        raise NoHeaderError(f"{mapping_name} puts the headings below row {len(top)}.", len(top))

    headings = Headings(top[number - 1] if number else _letters(top))
    if _missing(headings, mapping):
        raise _no_header(number, headings, top[number:], mapping, mapping_name)
    header = _resolve(number, headings, top[number:], mapping, mapping_name)
    outcome = header.positions.get("outcome")
    is_guessed = mapping.heading_row is None
    if is_guessed and outcome and is_a_kick(headings.row, outcome[0], top[number:], mapping):
        found = {column: positions[0] for column, positions in header.positions.items()}
        raise _first_kick(number, headings.row, found, mapping_name)
    return header


def _search(top: Sequence[Row], mapping: Mapping, mapping_name: str) -> int:
    names = [name for column in REQUIRED for name in mapping.columns.get(column) or [column]]
    # Any row has a column B, so letters alone do not tell the headings from a title.
    if any(lettered(name) is None for name in names):
        for number, row in enumerate(top, start=1):
            if any(row) and not _missing(Headings(row), mapping):
                return number

    number = _likeliest_row(top, mapping)
    row = top[number - 1]
    if _missing(Headings(row), mapping):
        for position in range(len(row)):
            if is_a_kick(row, position, top[number:], mapping) and not row[position].isdecimal():
                raise _first_kick(number, row, {"outcome": position}, mapping_name)
    return number


def _likeliest_row(top: Sequence[Row], mapping: Mapping) -> int:
    """The table's first row: a title has one cell, or stops short of the table's right edge."""
    filled = [[i for i, cell in enumerate(row) if cell.strip()] for row in top]
    usual = Counter(len(positions) for positions in filled if positions).most_common(1)[0][0]
    is_heading = heading_test(mapping)

    def likeness(index: int) -> tuple[bool, bool]:
        n_filled = len(filled[index])
        is_wide = n_filled >= usual or (
            n_filled > max(1, usual / 2) and filled[index][-1] >= usual - 1
        )
        return is_wide, sum(map(is_heading, top[index])) >= 2

    return max(range(len(top)), key=likeness) + 1


def _letters(top: Sequence[Row]) -> Row:
    widths = Counter(len(row) for row in top if sum(map(bool, row)) > 1) or Counter(map(len, top))
    return [letter_of(position) for position in range(widths.most_common(1)[0][0])]


def _missing(headings: Headings, mapping: Mapping) -> list[str]:
    """The required columns that a row lacks. Ids will do for the takers' names."""

    def has(column: str) -> bool:
        if names := mapping.columns.get(column):
            return all(map(headings.find, names))
        if column in mapping.constants or headings.headed(column):
            return True
        return column == "taker" and has("taker_id")

    return [column for column in REQUIRED if not has(column)]


def _resolve(
    number: int, headings: Headings, below: Sequence[Row], mapping: Mapping, mapping_name: str
) -> Header:
    width = max(map(len, (headings.row, *below)))

    def position_of(name: str, column: str | None = None) -> int:
        found = headings.find(name)
        if len(found) > 1:
            first, *others = (f"column {letter_of(position)}" for position in found)
            example = f"columns: {{{column}: {first}}}" if column else first
            raise SheetError(
                f"{len(found)} columns are headed '{name}'. Name one by its letter in "
                f"{mapping_name}: `{example}`, or {' or '.join(others)}.",
                number,
            )
        if not found or found[0] >= width:
            raise SheetError(
                f"{mapping_name} names a column '{name}', but the headings are "
                f"{quoted(headings.row)}.{_letter_advice([name])}",
                number,
            )
        return found[0]

    positions = {
        column: [position_of(name, column) for name in names]
        for column, names in mapping.columns.items()
        if names
    }
    claimed = {position for found in positions.values() for position in found}
    for column in (c for c in COLUMNS if c not in mapping.columns):
        name = _usual_heading(column, headings, below, mapping)
        if name and (column in REQUIRED or not claimed.issuperset(headings.headed(name))):
            positions[column] = [position_of(name, column)]

    for column in (*mapping.viewpoint, *mapping.units):
        if column not in {*positions, *mapping.constants, *mapping.columns}:
            raise SheetError(
                f"{mapping_name} needs a {column} column, but names none under `columns`. "
                f"The headings are {quoted(headings.row)}.",
                number,
            )
    for column in REQUIRED:
        if not {column, f"{column}_id"} & {*positions, *mapping.constants}:
            raise SheetError(
                f"{mapping_name} leaves the {column} unread, but it is needed.", number
            )
    order, keep = (list(map(position_of, names)) for names in (mapping.kick_order, mapping.keep))
    return Header(number, headings, positions, order, keep)


def _usual_heading(
    column: str, headings: Headings, below: Sequence[Row], mapping: Mapping
) -> str | None:
    """The heading under which a column is read without being asked."""
    doubtful = BORNE_OUT.get(column, ())
    for name in (column, *SYNONYMS.get(column, ()), *doubtful):
        found = headings.headed(name)
        # Two columns of notes are no reason to stop a build.
        if not found or (len(found) > 1 and column in (*DETAILS, *CLUES)):
            continue
        if name not in doubtful or column in mapping.values:
            return name
        sample = [c for c in cells_at(found[0], below) if c not in EMPTY_MARKS]
        if _is_borne_out(column, [c for c in sample if heading_key(c) != heading_key(name)]):
            return name
    return None


def _is_borne_out(column: str, sample: list[str]) -> bool:
    if column == "video_url":
        return not any(word_key(cell) in YES_OR_NO for cell in sample)
    understood = [cell for cell in sample if cells.usual_meaning(column, cell)]
    # Periods that run past 5 are a training log's, and its fifth is no shootout.
    return len(understood) >= len(sample) * (1 if column == "period" else 0.75)


def _letter_advice(names: Sequence[str]) -> str:
    letters = [name for name in names if len(name) <= 2 and name.isalpha() and name.isupper()]
    return f" For a letter and not a heading, write `column {letters[0]}`." if letters else ""


def _first_kick(number: int, row: Row, found: dict[str, int], mapping_name: str) -> NoHeaderError:
    return NoHeaderError(
        f"this row looks like a kick, not like headings: {quoted(row)}. If it is the headings, add "
        f"`heading_row: {number}` to {mapping_name}. If the sheet has no heading row, name its "
        f"columns there by letter:\n\n{draft_by_letter(found)}",
        number,
    )


def _no_header(
    number: int, headings: Headings, below: Sequence[Row], mapping: Mapping, mapping_name: str
) -> NoHeaderError:
    missing = {column: mapping.columns.get(column) or [] for column in _missing(headings, mapping)}
    wanted = " or ".join(
        f"{column} ({mapping_name} names {quoted(names)})" if names else column
        for column, names in missing.items()
    )
    guesses = headings.guesses()
    for column in missing.keys() - guesses.keys():
        position = headings.containing(_STEMS[column])
        if position is not None and position not in guesses.values():
            guesses[column] = position
    is_nameless = "taker" in missing and not {"taker", "taker_id"} & guesses.keys()
    return NoHeaderError(
        f"no column for {wanted}. The headings are {quoted(headings.row)}."
        + _letter_advice([name for names in missing.values() for name in names])
        + "\nA sheet that does not name its takers cannot be used. If it does:" * is_nameless
        + f"\nSave this as {mapping_name}, and check each line:\n\n"
        + draft_mapping(guesses, headings, below),
        number or 1,
    )
