"""Tells a club's list of players from the sheets of kicks beside it."""

from itertools import chain, islice
from pathlib import Path

from spotkick.read.decoding import UnreadableError
from spotkick.read.sheets.files import HEADER_SEARCH_ROWS, SUFFIXES, open_grids
from spotkick.read.sheets.header import NoHeaderError, find_header
from spotkick.read.sheets.headings import heading_test
from spotkick.read.sheets.mapping import Mapping
from spotkick.read.sheets.text import heading_key
from spotkick.read.sheets.vocabulary import PLAYER_FACTS

_TELLING = {heading_key(x) for fact in ("shirt", "position") for x in (fact, *PLAYER_FACTS[fact])}


def is_named_squad(path: Path) -> bool:
    return path.stem.casefold() == "squad" and path.suffix.lower() in SUFFIXES


def is_squad(path: Path, mapping: Mapping) -> bool:
    """It is called so, gives shirts or positions, and cannot be read as kicks."""
    if not is_named_squad(path):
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
