"""Refuse a table that holds other shots beside penalties, and say how to choose the penalties."""

import math
import re
from collections.abc import Iterator, Sequence

from spotkick.sheets.cells import usual_meaning
from spotkick.sheets.drafts import among, draft_entry
from spotkick.sheets.mapping import Mapping
from spotkick.sheets.problems import SheetError
from spotkick.sheets.table import Table
from spotkick.sheets.text import word_key
from spotkick.sheets.vocabulary import (
    BLOCKED,
    BODY_PARTS,
    HEADERS,
    OTHER_PLAY,
    PENALTY,
    PENALTY_FLAGS,
    YES_OR_NO,
)

# FBref's way: "Harry Kane (pen)".
PENALTY_MARK = re.compile(r" ?\((?:pen\.?|penalty|pk)\)$", re.IGNORECASE)

# One shot in ten is a goal, and three penalties in four. A sheet is taken for shots when its goals
# are this many standard errors short of a rate: a low one, unless its words point that way too.
_STANDARD_ERRORS = 3
_RATE_ALONE, _RATE_WITH_WORDS = 0.4, 0.65


def refuse_other_shots(
    table: Table, outcomes: Sequence[str | None], mapping: Mapping, mapping_name: str
) -> None:
    """`outcomes` are the cells after the mapping's `values`, understood or not."""
    if mapping.only_penalties:
        return
    columns = {at: sorted(words) for at, words in table.words.items()}
    for position in table.header.keep_positions:
        del columns[position]
    written = [outcome for outcome in outcomes if outcome]
    marks = list(_penalty_marks(table, columns, mapping))
    sure = [(cause, line) for cause, line in marks if cause]
    cause = sure[0][0] if sure else _headers(table, columns) or _few_goals(table, columns, written)
    if cause:
        line = (sure or marks or [(None, "keep: {HEADING: VALUE}")])[0][1]
        raise SheetError(
            f"this looks like a table of all shots, not of penalties: {cause}. Choose the "
            f"penalties in {mapping_name}:\n\n{line}\n\n"
            "If every row is a penalty after all, add `only_penalties: true` instead."
        )


def _penalty_marks(
    table: Table, columns: dict[int, list[str]], mapping: Mapping
) -> Iterator[tuple[str | None, str]]:
    """Each `keep` line that would choose penalties, with any proof that other rows are not."""
    header = table.header
    translated = {word for words in mapping.values.values() for word in words}
    for position, words in columns.items():
        name = header.headings.name(position)
        if position in header.positions.get("taker", []):
            takers = set(table.cells[position]) - {""}
            if 0 < sum(1 for taker in takers if PENALTY_MARK.search(taker)) < len(takers):
                mark = min(m[0].strip() for taker in takers if (m := PENALTY_MARK.search(taker)))
                yield f"only some takers are marked {mark}", draft_entry("keep", name, f"*{mark}")
        elif penalties := among(words, PENALTY):
            # Some sheets call a shootout kick "Penalty", and their mapping says so.
            is_read = position in table.cells and word_key(penalties[0]) in translated
            others = [] if is_read else among(words, OTHER_PLAY) + among(words, HEADERS)
            kept = penalties + [w for w in words if usual_meaning("kick_type", w) == "shootout"]
            yield (
                f"column '{name}' has '{others[0]}' beside '{penalties[0]}'" if others else None,
                draft_entry("keep", name, kept if len(kept) > 1 else kept[0]),
            )
        elif position not in table.cells and among([name], PENALTY_FLAGS):
            flags = {YES_OR_NO.get(word_key(word)): word for word in words}
            if "yes" in flags and None not in flags:
                cause = (
                    f"column '{name}' is '{flags['no']}' in some rows" if "no" in flags else None
                )
                yield cause, draft_entry("keep", name, flags["yes"])


def _headers(table: Table, columns: dict[int, list[str]]) -> str | None:
    for position, words in columns.items():
        name = table.header.headings.name(position)
        is_foot = position in table.header.positions.get("foot", [])
        if (is_foot or among([name], BODY_PARTS)) and (headers := among(words, HEADERS)):
            return f"column '{name}' has '{headers[0]}'"
    return None


def _few_goals(table: Table, columns: dict[int, list[str]], written: list[str]) -> str | None:
    meanings = [usual_meaning("outcome", word) for word in written]
    unknown = {word for word, meaning in zip(written, meanings, strict=True) if not meaning}
    if unknown.difference(among(unknown, BLOCKED)):
        return None  # One of them may mean a goal.
    n_rows, n_goals = len(written), meanings.count("goal")

    def falls_short_of(rate: float) -> bool:
        return n_goals < n_rows * rate - _STANDARD_ERRORS * math.sqrt(n_rows * rate * (1 - rate))

    if not falls_short_of(_RATE_WITH_WORDS):
        return None
    cause = f"only {n_goals:,} of its {n_rows:,} rows are goals"
    for position, words in columns.items():
        read_as_kick_type = position in table.header.positions.get("kick_type", [])
        if not read_as_kick_type and (signs := among(words, (*OTHER_PLAY, *HEADERS, *BLOCKED))):
            return f"{cause}, and column '{table.header.headings.name(position)}' has '{signs[0]}'"
    # A list of misses or of saves holds penalties, and is for the checks on collection to judge.
    is_picked = n_goals == 0 or meanings.count("saved") > (n_rows - n_goals) * 2 / 3
    return cause if falls_short_of(_RATE_ALONE) and not is_picked else None
