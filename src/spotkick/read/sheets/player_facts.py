"""Read squad sheets and players.csv, in which the user says what is known of players."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import chain, islice
from pathlib import Path

import pyarrow as pa

from spotkick.read.data_folder import files_under
from spotkick.read.decoding import UnreadableError
from spotkick.read.sheets import dates
from spotkick.read.sheets.cells import phrase_key, usual_meaning
from spotkick.read.sheets.files import HEADER_SEARCH_ROWS, SUFFIXES, open_grids
from spotkick.read.sheets.header import NoHeaderError, find_header
from spotkick.read.sheets.headings import heading_test
from spotkick.read.sheets.mapping import Mapping
from spotkick.read.sheets.mapping_files import MappingFiles
from spotkick.read.sheets.plain_files import PlainFile
from spotkick.read.sheets.problems import SheetError
from spotkick.read.sheets.text import heading_key, tidy, without_point
from spotkick.read.sheets.vocabulary import BOTH_FEET, EMPTY_MARKS, NOBODY, PLAYER_FACTS

_FIELDS = dict.fromkeys(
    ("source_file", "player", "name", "foot", "position", "nationality", "team", "population"),
    pa.string(),
) | dict.fromkeys(("birth_year", "shirt"), pa.int32())
_SHIRT = re.compile(r"#? ?([0-9]{1,3})")
_YEAR = re.compile(r"([12])[,. ]?([0-9]{3})")
_EARLIEST_BIRTH = 1850
_TELLING = {heading_key(x) for fact in ("shirt", "position") for x in (fact, *PLAYER_FACTS[fact])}


def read_player_facts(data_folder: str | Path) -> pa.Table:
    """A row for each of a file's rows, or a single row with an `error`."""
    root = Path(data_folder)
    files = [*_squads(root), (root / "players.csv", {})]
    return pa.concat_tables(_read(root, path, constants) for path, constants in files)


def is_squad(path: Path, mapping: Mapping) -> bool:
    """Whether it is called so, gives shirts or positions, and cannot be read as kicks."""
    if path.stem.casefold() != "squad" or path.suffix.lower() not in SUFFIXES:
        return False
    top = []
    try:
        for grid in open_grids(path, heading_test(mapping), mapping.encoding)[:1]:
            top = [*islice(grid.rows, HEADER_SEARCH_ROWS)]
        find_header(top, mapping, path.name)
    except NoHeaderError:
        return not _TELLING.isdisjoint(map(heading_key, chain(*top)))
    except (UnreadableError, OSError):
        pass  # The reader of kicks says what is wrong with it.
    return False


def _squads(root: Path) -> Iterator[tuple[Path, dict[str, str]]]:
    """Each with its mapping's word on the team. The reader of kicks reports a faulty folder."""
    with suppress(OSError):
        mappings = MappingFiles(files := [*files_under(root / "sheets")])
        for path in (path for path in files if path.stem.casefold() == "squad"):
            if (settings := mappings.settings(path)) and is_squad(path, settings.mapping):
                given = {name: tidy(x) for name, x in settings.mapping.constants.items() if x}
                yield path, {name: given[name] for name in given.keys() & {"team", "population"}}


def _read(root: Path, path: Path, constants: dict[str, str]) -> pa.Table:
    name = path.relative_to(root).as_posix()
    file = PlainFile(path, ("player",), PLAYER_FACTS, prefix=name.removesuffix(path.name))
    return file.read(lambda cells: _facts(constants | cells) | {"source_file": name}, _FIELDS)


def _facts(cells: dict[str, str]) -> dict[str, object]:
    given = {
        column: without_point(text)
        for column, text in cells.items()
        if text not in EMPTY_MARKS and text.casefold() not in NOBODY
    }
    if "player" not in given:
        raise SheetError("the player is empty. Give an id, a name or Name@Team.")
    facts: dict[str, object] = dict(given)
    for column, (read, expected) in _READERS.items():
        if column in given:
            facts[column] = read(given[column])
            if facts[column] is None:
                raise SheetError(f"the {column} '{given[column][:80]}' is not {expected}.")
    born = facts.pop("birth_date", None)
    if born and facts.setdefault("birth_year", born) != born:
        raise SheetError(f"the birth_year is {facts['birth_year']}, but the date is in {born}.")
    return facts


def _foot(text: str) -> str | None:
    is_both = phrase_key(text) in map(phrase_key, BOTH_FEET)
    return "both" if is_both else usual_meaning("foot", text)


def _shirt(text: str) -> int | None:
    return int(number[1]) if (number := _SHIRT.fullmatch(text)) else None


def _birth_year(text: str) -> int | None:
    """Whether the day or the month comes first makes no difference to the year."""
    this_year = date.today().year
    if digits := _YEAR.fullmatch(text):
        year = int(digits[1] + digits[2])
    elif day := dates.parse(text, "day_first") or dates.parse(text, "month_first"):
        # 23/10/40 is in the past.
        is_short = day.year > this_year and str(day.year) not in text
        year = day.year - 100 * is_short
    else:
        return None
    return year if _EARLIEST_BIRTH <= year <= this_year else None


_READERS: dict[str, tuple[Callable[[str], object], str]] = {
    "foot": (_foot, "left, right or both"),
    "position": (
        partial(usual_meaning, "position"),
        "goalkeeper, defender, midfielder, forward or a usual word for one",
    ),
    "population": (partial(usual_meaning, "population"), "men or women"),
    "shirt": (_shirt, "a shirt number"),
    "birth_year": (_birth_year, "a year or a date in the past"),
    "birth_date": (_birth_year, "a year or a date in the past"),
}
