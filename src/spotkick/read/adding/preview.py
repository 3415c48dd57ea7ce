"""A few lines on how a sheet reads."""

from collections import Counter
from collections.abc import Iterator
from textwrap import shorten

import pyarrow as pa
import pyarrow.compute as pc

from spotkick.identity.search import grouped
from spotkick.read.sheets.kicks import KICK_COLUMNS
from spotkick.read.sheets.mapping import inline
from spotkick.read.sheets.problems import listing
from spotkick.read.sheets.sheet import Sheet

SHOWN = ("taker", "keeper", "outcome", "date", "team", "opponent", "kick_type", "foot", "shot_zone")
MOST_ROWS, WIDEST_CELL = 5, 22


def preview(sheet: Sheet) -> Iterator[str]:
    kicks = sheet.kicks.sort_by("source_row")
    filled = [column for column in KICK_COLUMNS if kicks[column].null_count < len(kicks)]
    outcomes, kinds = (Counter(kicks[column].to_pylist()) for column in ("outcome", "kick_type"))
    n_takers = pc.count_distinct(kicks["taker_id" if "taker_id" in filled else "taker"]).as_py()
    totals = {"kick": len(kicks), "goal": outcomes["goal"], "taker": n_takers}
    counted = (f"{n:,} {noun}{'s' * (n != 1)}" for noun, n in totals.items())
    yield f"{sheet.source}: {', '.join(counted)}."
    if len(kicks):
        yield f"  Outcomes: {_counted(outcomes)}."
        yield f"  Kick types: {_counted(kinds)}."
        yield f"  Read: {', '.join(filled)}."
        yield from [f"  Cues: {listing(sheet.cues)}."] if sheet.cues else []
        yield from ("", *_table(kicks[:MOST_ROWS], [c for c in SHOWN if c in filled]), "")
    unread = [f"{name} (the {ours}?)" if ours else name for name, ours in sheet.unread.items()]
    if unread := sorted(unread, key=lambda name: not name.endswith("?)")) + sheet.ignored:
        yield f"  Not read: {listing(unread)}."
    if sheet.possible_cues:
        yield f"  To search for tells, add `cues: {inline(sheet.possible_cues[:3])}`."
    for first, *others in grouped(sheet.issues, lambda issue: issue.code).values():
        where = f"Row {first.row}: " if first.row else ""
        yield f"  {where}{first.detail}{f' And {len(others):,} more such.' if others else ''}"


def _counted(counts: Counter) -> str:
    return ", ".join(f"{n:,} {word or 'not given'}" for word, n in counts.most_common())


def _table(kicks: pa.Table, columns: list[str]) -> Iterator[str]:
    cells = [["row", *map(str, kicks["source_row"])]] + [
        [
            name,
            *(
                shorten(str(x or ""), WIDEST_CELL, placeholder="...")
                for x in kicks[name].to_pylist()
            ),
        ]
        for name in columns
    ]
    padded = ([cell.ljust(max(map(len, column))) for cell in column] for column in cells)
    yield from (f"  {'  '.join(row)}".rstrip() for row in zip(*padded, strict=True))
