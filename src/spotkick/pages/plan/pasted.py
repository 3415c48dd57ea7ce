"""A squad as people paste it: a name a line, with or without shirts, marks and headings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import BinaryIO

from spotkick.pages.plan.match_file import MAX_BENCH
from spotkick.pages.shell import PageError
from spotkick.read.decoding import UnreadableError, decode

MOST_PLAYERS = 11 + MAX_BENCH
MOST_BYTES, MOST_LETTERS = 100_000, 500

_KEEPER = r"gk|g|(goal ?)?keepers?"
_BENCH = r"subs?|substitutes?|bench|reserves?"
_OUTFIELD = r"df|mf|fw|defenders?|midfielders?|forwards?|attackers?|strikers?"
_OTHER = r"squad|team|line-?up|starters|starting (xi|eleven|line-?up)|xi"
_HEADING = re.compile(rf"(?i)(?P<word>{_KEEPER}|{_BENCH}|{_OUTFIELD}|{_OTHER})\s*(:(?P<rest>.*))?")
_SHIRT = re.compile(r"(?i)(?:\bno\.? ?|#|(?<![\w'-]))(\d{1,2})(?![\w'-])[.):]?")
_REMARK = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_POSITION = re.compile(r"\b(GK|DF|MF|FW)\b")
_BETWEEN_PLAYERS = re.compile(r"[,;](?![^()]*\))")


@dataclass(frozen=True)
class Pasted:
    name: str
    shirt: int | None
    is_keeper: bool
    is_on_bench: bool
    # Listed under his position, so his place in the list says nothing of who starts.
    is_by_position: bool


def read_squad(file: BinaryIO) -> list[Pasted]:
    try:
        content = file.read(MOST_BYTES + 1)
        if len(content) > MOST_BYTES:
            raise PageError("it is too long for a squad.")
        return read_pasted(decode(content)[0])
    except (PageError, UnreadableError) as error:
        raise PageError(f"{getattr(file, 'name', 'The squad')}: {error}") from None


def read_pasted(text: str) -> list[Pasted]:
    players: list[Pasted] = []
    heading, is_on_bench = "", False
    for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), start=1):
        line = line.strip(" \t-*\N{BULLET}\N{NO-BREAK SPACE}")
        is_list = len(_BETWEEN_PLAYERS.findall(line.rstrip(",;"))) > 1
        if found := _HEADING.fullmatch(line):
            heading, line, is_list = found["word"].lower(), found["rest"] or "", True
            is_on_bench |= bool(re.fullmatch(_BENCH, heading))
        elif line.endswith(":"):
            continue
        for entry in _BETWEEN_PLAYERS.split(line) if is_list else [line]:
            players += _player(entry, number, heading, is_on_bench)
        if len(players) > MOST_PLAYERS:
            raise PageError(f"line {number}: a squad holds at most {MOST_PLAYERS} players.")
    if not players:
        raise PageError("it names nobody. Give a player a line.")
    return players


def _player(entry: str, line: int, heading: str, is_on_bench: bool) -> Iterator[Pasted]:
    """He may be followed by remarks in brackets, or by further cells of a table."""
    if len(entry) > MOST_LETTERS:
        raise PageError(f"line {line} is too long for a player. Give each a line.")
    marks = [mark.strip().lower() for x in _REMARK.findall(entry) for mark in x.split(",")]
    marks += map(str.lower, _POSITION.findall(entry))
    cells = _POSITION.sub(" ", _REMARK.sub(" ", entry)).split("\t")
    names = [" ".join(_SHIRT.sub(" ", cell).split()).strip(" .,;:-\N{EN DASH}") for cell in cells]
    place = next((i for i, name in enumerate(names) if any(map(str.isalpha, name))), None)
    if place is None:
        return
    shirts = _SHIRT.findall(" ".join(cells[: place + 1])) + [x for x in marks if x.isdecimal()]
    shirts += [cell for cell in map(str.strip, cells[place + 1 : place + 2]) if cell.isdecimal()]
    marks += [heading, *map(str.lower, names[place + 1 :])]
    yield Pasted(
        name=" ".join(reversed(names[place].split(", "))),
        shirt=int(shirts[0]) or None if shirts else None,
        is_keeper=any(re.fullmatch(_KEEPER, mark) for mark in marks),
        is_on_bench=is_on_bench,
        is_by_position=bool(re.fullmatch(_OUTFIELD, heading)),
    )
