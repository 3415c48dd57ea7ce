"""A kick that was taken again is never the kick that replaced it, however alike their rows are.

So it is left out when rows are paired, and afterwards goes by its replacement.
"""

from collections.abc import Iterator

from spotkick.identity.inputs import Row
from spotkick.identity.search import grouped

# How many rows away its replacement is looked for: the nearest first, and a later one before all.
_STEPS = (1, 2, 3, -1, -2, -3)


def is_retaken(row: Row) -> bool:
    return row.outcome == "retaken"


def twins(rows: list[Row], head: dict[Row, Row]) -> Iterator[tuple[Row, Row, Row]]:
    """Two sources' rows of one retaken kick, the preferred first, and the second's replacement."""
    attempts = grouped(_with_replacements(rows), lambda each: each[1])
    numbered = [
        (row, replacement, (head[replacement], attempt))
        for replacement, own in attempts.items()
        if replacement in head
        for attempt, (row, _) in enumerate(own)
    ]
    for alike in grouped(numbered, lambda each: each[2]).values():
        first, *others = sorted(alike, key=lambda each: each[0].node)
        yield from ((first[0], row, replacement) for row, replacement, _ in others)


def _with_replacements(rows: list[Row]) -> Iterator[tuple[Row, Row]]:
    sources = {row.source for row in rows if is_retaken(row)}
    listed = (row for row in rows if row.source in sources)
    for own in grouped(listed, lambda row: (row.source, row.source_match_id)).values():
        own.sort(key=lambda row: row.kick_number)
        for at, row in ((at, row) for at, row in enumerate(own) if is_retaken(row)):
            near = (own[at + step] for step in _STEPS if 0 <= at + step < len(own))
            if standing := [other for other in near if not is_retaken(other)]:
                # In play, a team-mate may take it over.
                yield row, min(standing, key=lambda other: other.taker is not row.taker)
