"""Read player_links.csv, in which the user says who is the same player and who is not."""

from pathlib import Path

import pyarrow as pa

from spotkick.read.sheets.plain_files import PlainFile
from spotkick.read.sheets.problems import SheetError
from spotkick.read.sheets.text import word_key

_COLUMNS = ("player_a", "player_b", "same")
_FIELDS = {"player_a": pa.string(), "player_b": pa.string(), "is_same": pa.bool_()}
_ANSWERS = dict.fromkeys(("yes", "y", "true", "1", "same"), True) | dict.fromkeys(
    ("no", "n", "false", "0", "different"), False
)


def read_player_links(data_folder: str | Path) -> pa.Table:
    """A row for each rule, or a single row with an `error`."""
    file = PlainFile(Path(data_folder) / "player_links.csv", _COLUMNS, has_remarks=True)
    return file.read(_rule, _FIELDS)


def _rule(cells: dict[str, str]) -> dict[str, object]:
    player_a, player_b, answer = (cells.get(column, "") for column in _COLUMNS)
    if not (player_a and player_b and word_key(answer) in _ANSWERS):
        found = f"'{player_a}', '{player_b}' and '{answer}'"
        raise SheetError(f"expected two players and yes or no, but found {found}.")
    return {"player_a": player_a, "player_b": player_b, "is_same": _ANSWERS[word_key(answer)]}
