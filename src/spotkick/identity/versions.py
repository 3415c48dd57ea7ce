"""Finds sheets that are versions of each other by what they hold, never by their names."""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import chain, pairwise
from math import lgamma, log, sqrt
from operator import attrgetter
from typing import NamedTuple

from spotkick.identity import weights
from spotkick.identity.agreement import Chance, differences, is_same
from spotkick.identity.inputs import Row
from spotkick.identity.search import grouped, meetings

_cells = attrgetter(
    *("population", "taker", "keeper", "outcome", "kick_type", "match_date", "season_year"),
    *("team", "opponent", "minute", "foot", "shot_zone", "dive_zone", "x_m"),
)


class Version(NamedTuple):
    kind: str
    log_odds: float
    pairs: list[tuple[Row, Row]]
    is_whole: bool  # it is all that the two sources share


def _taker(row: Row) -> Hashable:
    return row.taker and (row.taker.names[:1] or row.taker.id)


class Sheet:
    def __init__(self, rows: list[Row]) -> None:
        self.rows, self.takers = rows, [*map(_taker, rows)]
        self.n_taken, self._n_after = Counter(self.takers), Counter(pairwise(self.takers))
        # In a drill everyone takes as many, often in the same order, so neither is evidence.
        sizes = Counter(self.n_taken.values())
        self.is_drill = max(size * n for size, n in sizes.items()) >= 0.8 * len(rows)

    def surprise_of_taker(self, at: int) -> float:
        """After the one before, going by the sheet's other rows."""
        before, taker = self.takers[at - 1], self.takers[at]
        n_expected = max(self._n_after[before, taker] - 1, 0) + self.n_taken[taker] / len(self.rows)
        surprise = min(-log(n_expected / self.n_taken[before]), weights.MOST_FOR_THE_ORDER)
        return 0 if self.is_drill else surprise

    def stretches(self) -> Iterator[tuple]:
        """Short ones find small sheets. Long ones still tell among many that look alike."""
        rows = [*zip(self.takers, self.rows, strict=True)]
        outlines = tuple([hash((taker, r.is_goal)) for taker, r in rows])
        details = tuple([hash((taker, r.is_goal, r.keeper, r.match_date)) for taker, r in rows])
        for at in range(len(self.rows) - 2):
            short = [] if self.is_drill else [hash(outlines[at : at + 3])]
            yield self, at, hash(details[at : at + 8]), *short

    def records(self) -> list[int]:
        """What is the same for each taker in a copy, however it is sorted, and for them all."""
        takers = grouped(self.rows, _taker).values()
        keys = [hash(frozenset(Counter(map(_cells, own)).items())) for own in takers]
        return [sum(keys), *([] if self.is_drill else keys)]


class Versions:
    def __init__(self, sources: list[list[Row]], chance: Chance) -> None:
        self._sheets, self._chance = [Sheet(rows) for rows in sources], chance
        self._n_sheets = Counter(taker for sheet in self._sheets for taker in sheet.n_taken)

    def __iter__(self) -> Iterator[Version]:
        ends: dict[Hashable, int] = {}
        stretches = [[*sheet.stretches()] for sheet in self._sheets]
        for (ours, i, *_), (theirs, j, *_) in meetings(stretches, lambda each: each[2:], reach=2):
            if i >= ends.get((ours, theirs, j - i), 0):
                span = _in_step(ours.rows, theirs.rows, i, j - i)
                ends[ours, theirs, j - i] = span.stop
                yield from [self._run(ours, theirs, span, j - i)] if len(span) > 2 else ()
        for alike in grouped(self._sheets, lambda sheet: sheet.rows[0].source.layout).values():
            for pair in meetings([[sheet] for sheet in alike], Sheet.records, reach=2):
                yield from self._copy(*sorted(pair, key=lambda sheet: len(sheet.rows)))

    def _surprise(self, a: Row, b: Row) -> float:
        is_one_day = is_same(a.match_date, b.match_date) and a.source_match_id
        of_day = weights.ROWS_DATE if is_one_day else 0
        return of_day + self._chance.of_rival(a, b) + self._chance.of_kick(a, b)

    def _prior(self, pairs: list[tuple[Row, Row]]) -> float:
        """It falls with the number of sheets that have these takers, unless dates pick one out."""
        n = max(min(self._n_sheets[_taker(a)] for a, _ in pairs), 2)
        is_dated = len(pairs) > 2 and all(is_same(a.match_date, b.match_date) for a, b in pairs)
        return 0 if is_dated else weights.LOGS_OVERLAP - log(n * (n - 1) / 2)

    def _run(self, ours: Sheet, theirs: Sheet, span: range, shift: int) -> Version:
        """A later version of a sheet, or an extract, repeats its rows in order."""
        pairs = [(ours.rows[at], theirs.rows[at + shift]) for at in span]
        changed = {a for a, b in pairs if differences(a, b)}
        log_odds = self._prior(pairs) + weights.CORRECTION * len(changed)
        for at, (a, b) in zip(span, pairs, strict=True):
            order = min(ours.surprise_of_taker(at), theirs.surprise_of_taker(at + shift))
            log_odds += 0 if a in changed else self._surprise(a, b) + order
        m, n = len(ours.rows), len(theirs.rows)
        n_starts = (span.start == 0) + (span.start + shift == 0)
        is_whole = n_starts > 0 and (span.stop == m or span.stop + shift == n)
        # A run could have begun anywhere, unless it begins where the sheets do.
        log_odds -= log(m * n if not is_whole else m + n if n_starts == 1 else 1)
        if len(changed) > len(pairs) / 8 or len(pairs) < min(m, n) / 2:
            pairs = [(a, b) for a, b in pairs if a not in changed or self._surprise(a, b) > 1]
        # Two sessions of one drill share a run often enough. Only whole sheets may rest on little.
        is_enough = is_whole or log_odds > weights.SURE
        return Version("run", log_odds if is_enough else 0, pairs, is_whole)

    def _copy(self, smaller: Sheet, larger: Sheet) -> Iterator[Version]:
        n_rows, has_grown = len(smaller.rows), len(smaller.rows) < len(larger.rows)
        twins = grouped(reversed(larger.rows), _cells)
        pairs = {row: twins[key].pop() for row in smaller.rows if twins.get(key := _cells(row))}
        if len(pairs) < 0.8 * n_rows:
            return
        log_odds = self._prior([*pairs.items()])
        for taker, own in grouped(smaller.rows, _taker).items():
            is_found = all(row in pairs for row in own)
            if is_found and len(own) == larger.n_taken[taker]:
                # The surprise of as many kicks, and of the same ones in any order.
                ties = sum(lgamma(n + 1) for n in Counter(map(_cells, own)).values())
                surprise = sum(self._surprise(r, r) for r in own) - lgamma(len(own) + 1) + ties
                log_odds += max(surprise, 0) + log(2 * sqrt(len(own))) * (not smaller.is_drill)
            elif not (is_found and has_grown):
                log_odds += weights.CORRECTION
        yield Version("copy", log_odds, [*pairs.items()], True)

        # Where nearly all rows are unchanged, one with one changed cell is a correction.
        ours, theirs = [row for row in smaller.rows if row not in pairs], [*chain(*twins.values())]
        corrected = [
            (a, b)
            for a in ours[:100]
            for b in theirs[:1000]
            if len(changes := differences(a, b)) <= (len(ours) <= 2 + 0.03 * n_rows)
            and (changes != ["date"] or self._surprise(a, b) > weights.THIN)
        ]
        most = weights.SURE if has_grown else log_odds  # or it may be a new kick
        yield Version("copy", min(log_odds, most), corrected, False)


def _in_step(ours: list[Row], theirs: list[Row], seed: int, shift: int) -> range:
    """How far two sheets agree. One changed cell is a correction, between rows that agree."""
    inside = range(max(0, -shift), min(len(ours), len(theirs) - shift))

    def n_changes(at: int) -> int:
        if at not in inside:
            return 0
        a, b = ours[at], theirs[at + shift]
        is_training = (a.kick_type == "training") != (b.kick_type == "training")
        changes = differences(a, b)
        # Where a sheet starts or ends, another taker is simply another kick.
        is_new = "taker" in changes and at in (inside[0], inside[-1])
        return 2 if is_training or is_new or a.population != b.population else len(changes)

    def stop(at: int, step: int) -> int:
        while at in inside and ((n := n_changes(at)) == 0 or (n == 1 and not n_changes(at + step))):
            at += step
        return at

    return range(seed, seed) if n_changes(seed) else range(stop(seed, -1) + 1, stop(seed, 1))
