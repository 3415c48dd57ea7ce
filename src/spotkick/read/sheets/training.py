"""Whether the kicks of a sheet that does not give their type are a training log's."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import compress
from pathlib import Path

from spotkick.identity.accounts import LONGEST_SHOOTOUT, are_too_many_in_play
from spotkick.identity.search import grouped
from spotkick.read.sheets.kicks import Kicks
from spotkick.read.sheets.mapping_files import FOLDER_STEM
from spotkick.read.sheets.problems import Issue
from spotkick.read.sheets.table import Table
from spotkick.read.sheets.text import heading_key
from spotkick.read.sheets.vocabulary import EMPTY_MARKS

# A sheet needs this much: one plain sign, or two hints.
_PLAIN, _HINT = 2, 1
_MOST_PLAYERS = 100
_SESSIONS, _KICKS_A_SESSION = 5, 8

_TRAINING = "trainings?|practi[cs]es?|drills?|entrenamientos?|entra[iî]nements?|allenament[oi]"
_LABEL = re.compile(rf"(?i)(?:{_TRAINING})(?: session)?")
_IN_A_NAME = re.compile(rf"(?i)(?<![^\W\d_])(?:{_TRAINING})(?![^\W\d_])")
# A practice match, a fixture, a team, or the half of some data that a model learns from.
_OTHER_SENSE = re.compile(
    r"(?i)(?<![a-z])(?:match(?:es)?|games?|vs?|fc|cent(?:re|er)|set)(?![a-z])"
)
_HEADING = re.compile(r"(?:training)?(drill|exercise|session)(?:name|type|id|no|number)?")
_LABELS = ("competition", "match", "opponent")
_OF_A_MATCH = (*_LABELS, "minute", "home_team", "score_difference", "running_score", "kick_type")
_BY_A_COLUMN = "A kick_type column would settle it."

type _Signs = Iterator[tuple[int, str]]


def mark_training(source: str, table: Table, kicks: Kicks, mapping_name: str) -> list[Issue]:
    """Gives `kicks` their type where that is plain, and says so. A doubt changes nothing."""
    if all(kinds := kicks["kick_type"]):
        return []
    if any(chosen := _labelled(kicks)):
        cause = "their competition, match or opponent says so"
        advice = _BY_A_COLUMN
    else:
        chosen = [not kind for kind in kinds]
        own = Kicks({column: [*compress(cells, chosen)] for column, cells in kicks.items()})
        signs = [*_names(source, own), *_headings(table), *_days(own)]
        weight, against = sum(weight for weight, _ in signs), _sign_of_matches(kicks)
        cause = " and ".join(words for _, words in sorted(signs, key=lambda sign: -sign[0])[:2])
        if weight < (_PLAIN if against else _HINT):
            return []
        advice = _advice(source, mapping_name)
        if against or weight < _PLAIN:
            detail = f"Read as match kicks{f', as {against}' if against else ''}. Yet {cause}."
            return [Issue(own["source_row"][0], "possible_training", f"{detail} {advice}")]
    kicks.fill("kick_type", ["training" if is_chosen else None for is_chosen in chosen])
    rows = [*compress(kicks["source_row"], chosen)]
    detail = f"{len(rows):,} kick(s) are read as training, as {cause}. {advice}"
    return [Issue(rows[0], "unmarked_training", detail)]


def _advice(source: str, mapping_name: str) -> str:
    """The line must not also speak for the other sheets of a folder or a workbook."""
    if ".xlsx#" in source.lower():
        return _BY_A_COLUMN
    is_shared = Path(mapping_name).stem.casefold() == FOLDER_STEM
    name = f"{Path(source).stem}.yml" if is_shared else mapping_name
    return f"To settle it, put `constants: {{kick_type: training}}` or `in_play` in {name}."


def _labelled(kicks: Kicks) -> list[bool]:
    """The kicks of no type that have a label such as `Training`, and no minute."""
    said = {x for name in _LABELS for x in set(kicks[name]) if x and _LABEL.fullmatch(x)}
    rows = kicks.rows("kick_type", "minute", *_LABELS)
    return [not kind and minute is None and not said.isdisjoint(own) for kind, minute, *own in rows]


def _names(source: str, kicks: Kicks) -> _Signs:
    """Those of its folders, its file and its worksheet."""
    teams = {*kicks["team"], *kicks["opponent"]} - {None}
    if names := [name for name in re.split("[/#]", source) if _IN_A_NAME.search(name)]:
        name = names[-1]
        is_unclear = _OTHER_SENSE.search(name) or any(
            _IN_A_NAME.search(team) and heading_key(team) in heading_key(name) for team in teams
        )
        yield _HINT if is_unclear else _PLAIN, f"it is filed under '{name}'"


def _headings(table: Table) -> _Signs:
    for at, heading in enumerate(table.header.headings.row):
        if (found := _HEADING.fullmatch(heading_key(heading))) and table.words[at] - EMPTY_MARKS:
            # Video is tagged in sessions too.
            is_unclear = found[0].startswith("session")
            yield _HINT if is_unclear else _PLAIN, f"it has a column '{heading.strip()}'"


def _days(kicks: Kicks) -> _Signs:
    rows = kicks.rows(_people(kicks, "taker"), "date", "match", "opponent", "outcome")
    dated = (row for row in rows if row[0] and row[1] and row[4] != "retaken")
    days = [[row[0] for row in day] for day in grouped(dated, lambda row: row[1:4]).values()]
    n_kicks = sum(map(len, days))
    crowded = [day for day in days if are_too_many_in_play(day)]
    busy = [day for day in days if len(day) >= _KICKS_A_SESSION]
    if sum(map(len, crowded)) > n_kicks / 2:
        # In a long shootout, everyone kicks twice or three times.
        most = max(Counter(crowded[0]).values())
        may_be_a_shootout = len(crowded) == 1 and most <= 3 and n_kicks <= LONGEST_SHOOTOUT
        cause = "its takers kick more often in a day than in any match"
        yield from [] if may_be_a_shootout else [(_PLAIN, cause)]
    elif len(busy) >= _SESSIONS and sum(map(len, busy)) > n_kicks / 2:
        turnout = sum(len(set(day)) for day in busy) / len(busy) / len(set().union(*busy))
        yield from [(_HINT, "much the same squad kicks day after day")] if turnout > 1 / 2 else []


def _sign_of_matches(kicks: Kicks) -> str | None:
    for name in _OF_A_MATCH:
        if any(cell is not None for cell in kicks.get(name, ())):
            return f"some give their {name.replace('_', ' ')}"
    n_players = len({*kicks[_people(kicks, "taker")], *kicks[_people(kicks, "keeper")]})
    return "it has more players than a club" if n_players > _MOST_PLAYERS else None


def _people(kicks: Kicks, role: str) -> str:
    return role if role in kicks else f"{role}_id"
