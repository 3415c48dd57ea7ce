"""The columns that a mapping file names as cues: what was known before the kick."""

import re
from collections.abc import Collection

from spotkick.read.sheets.cells import is_borne_out
from spotkick.read.sheets.headings import lettered
from spotkick.read.sheets.kicks import map_distinct
from spotkick.read.sheets.problems import Issue, SheetError, listing
from spotkick.read.sheets.table import Table
from spotkick.read.sheets.text import without_point, word_key
from spotkick.read.sheets.vocabulary import EMPTY_MARKS

MOST_VALUES = 20
# A cue is tested against these, and each would give itself away.
_RESULTS = (
    *("outcome", "running_score", "shot_zone", "x_m", "shot_height", "z_m"),
    *("dive_zone", "keeper_guessed_right"),
)
_BETWEEN_WORDS = re.compile(r"[\W_]+|(?<=[a-z])(?=[A-Z])")


def usable_cues(table: Table, mapping_name: str) -> dict[str, int]:
    """Each cue's name and position. The table gets a fault or an issue for any that is unfit."""
    header, usable = table.header, {}
    for given, at in header.cue_positions.items():
        heading, values = header.headings.name(at), _values(table.cells[at])
        if result := _result_at(table, at):
            cause = f"column '{heading}' cannot be a cue, as it gives the kick's {result}."
            advice = f"Take it out of `cues` in {mapping_name}."
            table.faults.append(SheetError(f"{cause} {advice}", header.row))
        elif at in header.positions("run_up"):
            continue
        elif len(values) > MOST_VALUES:
            detail = (
                f"Column '{heading}' is not read: it has {len(values):,} values "
                f"({listing([f"'{value[:20]}'" for value in values], limit=3)}), and a cue may "
                f"have {MOST_VALUES}. Group them, or take it out of `cues` in {mapping_name}."
            )
            table.issues.append(Issue(header.row or None, "unread_cue", detail))
        else:
            usable[_snake_case(given if lettered(given) is None else heading)] = at
    return usable


def cues_of_kicks(table: Table, cues: dict[str, int]) -> list[list[tuple[str, str]]]:
    def pairs(cells: tuple[str, ...]) -> list[tuple[str, str]]:
        named = zip(cues, cells, strict=True)
        return [(cue, without_point(cell)) for cue, cell in named if _values([cell])]

    return map_distinct(zip(*(table.cells[at] for at in cues.values()), strict=True), pairs)


def could_be_a_cue(table: Table, at: int) -> bool:
    """For a column that is not read: whether it has a few values that come again and again."""
    most = min(MOST_VALUES, len(table.row_numbers) / 10)
    return 1 < len(_values(table.words[at])) <= most and not _result_at(table, at)


def _result_at(table: Table, at: int) -> str | None:
    header = table.header
    for column in _RESULTS:
        looks_like_it = at in header.headings.likely(column) and at not in header.positions()
        is_unread = looks_like_it and column not in header.kicks[0] and table.words[at]
        if at in header.positions(column) or (is_unread and is_borne_out(column, table.words[at])):
            return column
    return None


def _values(cells: Collection[str]) -> list[str]:
    filled = sorted({*cells} - EMPTY_MARKS - {""})
    return [*{word_key(cell).replace(" ", ""): cell for cell in filled}.values()]


def _snake_case(heading: str) -> str:
    return _BETWEEN_WORDS.sub("_", heading).strip("_").lower() or heading
