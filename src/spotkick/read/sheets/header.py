"""Find a sheet's heading row, and which of its columns are ours."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from spotkick.read.sheets.cells import is_borne_out, is_flag
from spotkick.read.sheets.grid import Row
from spotkick.read.sheets.headings import (
    Headings,
    cells_at,
    heading_test,
    is_a_kick,
    lettered,
    quoted,
)
from spotkick.read.sheets.mapping import Mapping
from spotkick.read.sheets.problems import Faults, SheetError
from spotkick.read.sheets.text import heading_key, letter_of, word_key
from spotkick.read.sheets.vocabulary import BORNE_OUT, CLUES, COLUMNS, DETAILS, REQUIRED, SYNONYMS

type Positions = dict[str, list[int]]


class NoHeaderError(SheetError):
    """No row names both the taker and the outcome."""


@dataclass(frozen=True)
class Header:
    """`row` is 0 for a sheet with no headings, whose columns are then headed by their letters."""

    row: int
    headings: Headings
    kicks: list[Positions]  # of each kick in a row
    order_positions: list[int]
    keep_positions: list[int]
    cue_positions: dict[str, int]
    is_guessed: bool  # from everyday headings, such as Player and Result

    def positions(self, *columns: str) -> list[int]:
        """Of these columns, or of all."""
        return [at for kick in self.kicks for c in columns or kick for at in kick.get(c, ())]


def find_header(top: Sequence[Row], mapping: Mapping, mapping_name: str) -> Header:
    """The row that the mapping names, or the first of the top rows with the required columns."""
    if not any(cell.strip() for row in top for cell in row):
        raise NoHeaderError("the sheet is empty.")
    first = mapping.each_kick()[0]
    if (number := mapping.heading_row) is None:
        number = _search(top, first) or likeliest_row(top, mapping)
    elif number > len(top):
        raise NoHeaderError(f"{mapping_name} puts the headings below row {len(top)}.", len(top))

    headings, below = headings_of(top, number), top[number:]
    missing = _missing(headings, first, below)
    header = None if missing else _resolve(number, headings, below, mapping, mapping_name)
    outcomes = header.positions("outcome")[:1] if header else None
    if mapping.heading_row is None and starts_with_a_kick(top, number, mapping, outcomes):
        raise NoHeaderError(
            f"this row looks like a kick, not like headings: {quoted(headings.row)}. If it is the "
            f"headings, add `heading_row: {number}` to {mapping_name}.",
            number,
        )
    if not header:
        named = {column: first.headings().get(column) for column in missing}
        wanted = (f"{c} ({mapping_name} names {quoted(x)})" if x else c for c, x in named.items())
        cause = f"no column for {' or '.join(wanted)}. The headings are {quoted(headings.row)}."
        raise NoHeaderError(cause, number or 1)
    return header


def headings_of(top: Sequence[Row], number: int) -> Headings:
    """Those in row `number`, or for row 0 the columns' letters."""
    if number:
        return Headings(top[number - 1])
    widths = Counter(len(row) for row in top if sum(map(bool, row)) > 1) or Counter(map(len, top))
    return Headings([*map(letter_of, range(widths.most_common(1)[0][0]))])


def likeliest_row(top: Sequence[Row], mapping: Mapping) -> int:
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


def starts_with_a_kick(
    top: Sequence[Row], number: int, mapping: Mapping, outcomes: list[int] | None = None
) -> bool:
    row = top[number - 1]
    if outcomes is None:
        outcomes = [at for at, cell in enumerate(row) if not cell.isdecimal()]
    return any(is_a_kick(row, at, top[number:], mapping) for at in outcomes)


def _search(top: Sequence[Row], mapping: Mapping) -> int | None:
    """Our own headings, or the mapping's, come before everyday ones."""
    names = [name for column in REQUIRED for name in mapping.headings().get(column) or [column]]
    # Any row has a column B, so letters alone do not tell the headings from a title.
    for is_everyday in (False, True) if None in map(lettered, names) else ():
        for number, row in enumerate(top, start=1):
            below = top[number:] if is_everyday else None
            if any(row) and not _missing(Headings(row), mapping, below):
                return number
    return None


def _missing(headings: Headings, mapping: Mapping, below: Sequence[Row] | None) -> list[str]:
    """The required columns that a row lacks. Only the cells `below` let everyday headings count."""
    given = mapping.headings()

    def has(column: str) -> bool:
        if names := given.get(column):
            return all(map(headings.find, names))
        is_usual = column not in given and _usual_heading(column, headings, below, mapping)
        return (
            bool(is_usual)
            or column in mapping.constants
            or (column in REQUIRED and has(REQUIRED[column]))
        )

    return [column for column in REQUIRED if not has(column)]


def _resolve(
    number: int, headings: Headings, below: Sequence[Row], mapping: Mapping, mapping_name: str
) -> Header:
    width, faults = max(map(len, (headings.row, *below))), Faults()

    def position_of(name: str, column: str | None = None) -> int:
        found = [at for at in headings.find(name) if at < width]
        if len(found) > 1:
            first, *others = (f"column {letter_of(position)}" for position in found)
            example = f"columns: {{{column}: {first}}}" if column else first
            cause = (
                f"{len(found)} columns are headed '{name}'. Name one by its letter in "
                f"{mapping_name}: `{example}`, or {' or '.join(others)}."
            )
        else:
            advice = f" For a letter, write `column {name}`." * (len(name) < 3 and name.isupper())
            known = f"the headings are {quoted(headings.row)}.{advice}"
            cause = f"{mapping_name} names a column '{name}', but {known}"
        faults.extend([SheetError(cause, number)] if len(found) != 1 else [])
        return found[0] if found else 0

    def positions_of(kick: Mapping) -> Positions:
        given = kick.headings()
        found = {c: [position_of(name, c) for name in names] for c, names in given.items() if names}
        claimed = {position for own in found.values() for position in own}
        for column in (c for c in COLUMNS if c not in given):
            name = _usual_heading(column, headings, below, kick)
            if name and (column in REQUIRED or not claimed.issuperset(headings.headed(name))):
                found[column] = [position_of(name, column)]
        if "outcome" in found or "outcome" in kick.constants:
            found.pop("running_score", None)
        described: set[str] = {*kick.viewpoint, *kick.units}
        lacking = described - {*found, *kick.constants, *given}
        for column in sorted(lacking.union(_missing(headings, kick, below)) - found.keys()):
            cause = f"{mapping_name} needs a {column} column, but names none under `columns`."
            faults.append(SheetError(f"{cause} The headings are {quoted(headings.row)}.", number))
        return found

    kicks = [*map(positions_of, mapping.each_kick())]
    order, keep = ([*map(position_of, names)] for names in (mapping.kick_order, mapping.keep))
    # A folder's cues need not be in each of its sheets.
    present = (name for name in mapping.cues if any(at < width for at in headings.find(name)))
    cues = {name: position_of(name) for name in present}
    faults.raise_all()
    is_guessed = bool(_missing(headings, mapping.each_kick()[0], None))
    return Header(number, headings, kicks, order, keep, cues, is_guessed)


def _usual_heading(
    column: str, headings: Headings, below: Sequence[Row] | None, mapping: Mapping
) -> str | None:
    """The heading under which a column is read without being asked."""
    # A constant is the user's word that the sheet does not give it.
    is_settled = below is None or (column in REQUIRED and column in mapping.constants)
    doubtful = () if is_settled else BORNE_OUT.get(column, ())
    fitting: dict[str, bool] = {}
    for name in (column, *SYNONYMS.get(column, ()), *doubtful):
        found = headings.headed(name)
        # Two columns of notes are no reason to stop a build.
        if not found or (len(found) > 1 and column in (*DETAILS, *CLUES)):
            continue
        if name not in doubtful:
            return name
        sample = [c for c in cells_at(found[0], below or ()) if heading_key(c) != heading_key(name)]
        is_explained = not mapping.values.get(column, {}).keys().isdisjoint(map(word_key, sample))
        is_ignored = heading_key(name) in map(heading_key, mapping.ignore)
        if (is_explained or is_borne_out(column, sample)) and not is_ignored:
            fitting[name] = all(map(is_flag, sample))
    # Words say more than ones and noughts.
    return min(fitting, key=fitting.__getitem__, default=None)
