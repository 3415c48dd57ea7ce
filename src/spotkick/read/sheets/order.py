"""Put a sheet's kicks in order, and read what only their order tells."""

import math
from collections.abc import Iterable

from spotkick.identity.search import grouped
from spotkick.read.sheets.kicks import Kicks, map_distinct
from spotkick.read.sheets.problems import SheetError

_MATCH = ("match", "date", "season", "competition", "kick_type")


def kick_order(kicks: Kicks, keys: list[tuple[list[str], str]]) -> list[int]:
    """The kicks' indexes, sorted by each of `keys` in its direction. Words follow numbers."""
    order = [*range(len(kicks["source_row"]))]
    if not kicks.keys() & {"team", "opponent"}:
        order.sort(key=kicks["source_row"].__getitem__)  # Only turns then tell a row's sides apart.
    for cells, direction in reversed(keys):
        numbers = map_distinct(cells, _number)
        key: list = numbers if any(number is not None for number in numbers) else cells
        ranked = [i for i in order if key[i] is not None]
        ranked.sort(key=key.__getitem__, reverse=direction == "descending")
        order = ranked + [i for i in order if key[i] is None]
    # Many sites list a match from its end.
    for places in _matches(kicks, order) if "minute" in kicks and not keys else ():
        own = [order[place] for place in places]
        minutes = [kicks["minute"][i] for i in own]
        if all(minutes) and minutes[0] > minutes[-1] and minutes == sorted(minutes, reverse=True):
            for place, i in zip(places, reversed(own), strict=True):
                order[place] = i
    return order


def read_running_scores(kicks: Kicks, order: list[int]) -> None:
    """A shootout kick is a goal if the score after it is a goal higher than before."""
    kicks["outcome"], scores = [None] * len(order), kicks["running_score"]
    kicks.fill("kick_type", ["shootout"] * len(order))
    for places in _matches(kicks, order):
        own = [order[place] for place in places if kicks["kick_type"][order[place]] == "shootout"]
        before = (0, 0)
        for i in own:
            after = scores[i] or (-1, -1)
            if (after[0] - before[0], after[1] - before[1]) not in ((0, 0), (0, 1), (1, 0)):
                raise SheetError(
                    "the running score is not that of the kick before, or one goal more. Each "
                    "shootout needs its match or date, all its kicks in order (see `kick_order`), "
                    "and a score that starts at 0:0.",
                    kicks["source_row"][i],
                )
            kicks["outcome"][i], before = "goal" if after != before else "missed", after


def _matches(kicks: Kicks, order: list[int]) -> Iterable[list[int]]:
    """The places in `order` of each match's kicks of one type."""
    labels, teams = [*kicks.rows(*_MATCH)], [*kicks.rows("team", "opponent")]

    def match(place: int) -> tuple:
        label, sides = labels[order[place]], teams[order[place]]
        return label, label[0] or (all(sides) and frozenset(sides))

    return grouped(range(len(order)), match).values()


def _number(text: str) -> float | None:
    try:
        return number if math.isfinite(number := float(text)) else None
    except ValueError:
        return None
