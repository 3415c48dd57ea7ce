"""Read player_links.csv, in which the user says who is the same player and who is not."""

from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa

from spotkick.decoding import UnreadableError
from spotkick.sheets.files import open_grids
from spotkick.sheets.problems import SheetError, located
from spotkick.sheets.text import heading_key, tidy, word_key

FILE_NAME = "player_links.csv"
SCHEMA = pa.schema(
    {
        "source_row": pa.int32(),
        "player_a": pa.string(),
        "player_b": pa.string(),
        "is_same": pa.bool_(),
        "error": pa.string(),
    }
)

_HEADINGS = ("playera", "playerb", "same")
_ANSWERS = dict.fromkeys(("yes", "y", "true", "1", "same"), True) | dict.fromkeys(
    ("no", "n", "false", "0", "different"), False
)


def read_player_links(data_folder: str | Path) -> pa.Table:
    """A row for each rule, or a single row with an `error`."""
    path = Path(data_folder) / FILE_NAME
    try:
        rows = list(_rules(path)) if path.is_file() else []
    except (UnreadableError, OSError) as error:
        rows = [{"error": located(error, FILE_NAME)}]
    return pa.Table.from_pylist(rows, SCHEMA)


def _rules(path: Path) -> Iterator[dict[str, object]]:
    (grid,) = open_grids(path, lambda cell: heading_key(cell) in _HEADINGS)
    rows = enumerate(grid.rows, start=1)
    for _, row in rows:
        headings = [heading_key(cell) for cell in row]
        if set(_HEADINGS) <= set(headings):
            break
    else:
        raise SheetError("the headings must be player_a, player_b and same.", 1)

    for number, row in rows:
        cells = dict(zip(headings, map(tidy, row), strict=False))
        player_a, player_b, answer = (cells.get(heading, "") for heading in _HEADINGS)
        if not (player_a or player_b or answer):
            continue
        if not (player_a and player_b and word_key(answer) in _ANSWERS):
            found = f"'{player_a}', '{player_b}' and '{answer}'"
            raise SheetError(f"expected two players and yes or no, but found {found}.", number)
        is_same = _ANSWERS[word_key(answer)]
        yield {"source_row": number, "player_a": player_a, "player_b": player_b, "is_same": is_same}
