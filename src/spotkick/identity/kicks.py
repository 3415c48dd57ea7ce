"""Joins rows into kicks, and the sources' matches into one."""

from collections.abc import Iterator
from itertools import chain, filterfalse, product
from typing import NamedTuple

from spotkick.identity import agreement, weights
from spotkick.identity.accounts import accounts_of
from spotkick.identity.inputs import Row
from spotkick.identity.matches import comparisons
from spotkick.identity.names import AlikeNames
from spotkick.identity.overlap import judged_together
from spotkick.identity.retakes import is_retaken, twins
from spotkick.identity.rules import ruling
from spotkick.identity.search import Groups, grouped
from spotkick.identity.versions import Versions


class Pair(NamedTuple):
    a: Row  # of the preferred source
    b: Row
    log_odds: float
    kind: str
    weakness: tuple[int, float]  # decides where two pairs want one row


class Kicks(NamedTuple):
    merges: list[Pair]
    head: dict[Row, Row]  # for a merged row, the one that speaks for its kick
    counted: dict[Row, Row]  # the same, with unsure merges: a row of the kick that counts
    match: dict[Row, Row]  # for a row of a merged match, one of the preferred source's


def identify_kicks(rows: list[Row], alike: AlikeNames) -> Kicks:
    sources = [*grouped(filterfalse(is_retaken, rows), lambda row: row.source).values()]
    pairs = [*filter(None, map(_ruled, _pairs(sources, alike)))] if len(sources) > 1 else []
    # Sources join one at a time, so that three cannot pair a taker's two kicks crosswise.
    pairs.sort(key=lambda p: (p.b.source.source_rank, p.weakness, p.a.node, p.b.node))
    compared, groups = {(pair.a, pair.b) for pair in pairs}, Groups[Row]()

    def joined(pair: Pair) -> bool:
        ours, theirs = groups[pair.a], groups[pair.b]
        unseen = (p for p in product(ours[:4], theirs[:4]) if compared.isdisjoint((p, p[::-1])))
        is_barred = _share_a_source(ours, theirs) or any(_are_two(*p, pair) for p in unseen)
        return not is_barred and groups.join(pair.a, pair.b)

    merges = [pair for pair in pairs if pair.log_odds > weights.SURE and joined(pair)]
    merge_of = {row: pair for pair in merges for row in (pair.a, pair.b)}
    for a, b, replacement in twins(rows, groups.heads(lambda row: row.node)):
        groups.join(a, b)
        merges.append(merge_of[replacement]._replace(a=a, b=b))
    head = groups.heads(lambda row: row.node)
    merges += [pair for pair in pairs if pair.log_odds <= weights.SURE and joined(pair)]
    # Of kicks that may be one, that with a match counts, so that no shootout loses a kick.
    counted = groups.heads(lambda r: (not r.outcome, not (r.source_match_id and r.team), r.node))
    return Kicks(merges, head, counted, _matches(rows, head))


def _pairs(sources: list[list[Row]], alike: AlikeNames) -> Iterator[Pair]:
    accounts = [[*accounts_of(rows)] for rows in sources]
    chance, settled, spare = agreement.Chance([*chain(*accounts)]), set(), set()
    for kind, log_odds, pairs, is_whole in Versions(sources, chance):
        # A whole run comes first, then a match, a copy, a part of a run and a corrected row.
        weakness = 3 - 2 * is_whole - (kind == "run"), -log_odds if kind == "run" else 0
        for a, b in (sorted(pair, key=lambda row: row.node) for pair in pairs if log_odds > 0):
            if is_whole and log_odds > weights.SURE:
                settled |= {(a, b.source.log), (b, a.source.log)}
                spare.update([b] * (a.source.layout == b.source.layout))
            yield Pair(a, b, log_odds, kind, weakness)

    # A copied row has nothing to add, and many versions would all be compared with each other.
    accounts = [[each for each in own if not spare.issuperset(each)] for own in accounts]
    # What two versions of a sheet share is no evidence that their other rows overlap too.
    compared = grouped(
        comparisons(accounts, alike, chance),
        lambda c: (c.a, c.b.source.log) in settled or (c.b, c.a.source.log) in settled,
    )
    judged = [*judged_together(compared.get(False, []))]
    for comparison, together in judged + [(c, weights.NEVER) for c in compared.get(True, [])]:
        alone = comparison.log_odds + weights.ACCOUNTS_ALONE
        kind = "match" if alone > min(together, weights.SURE) else "agreement"
        for a, b in comparison.pairs if comparison.log_odds > -1 or together > 0 else ():
            yield Pair(a, b, max(alone, together), kind, (1, -comparison.log_odds))


def _ruled(pair: Pair) -> Pair | None:
    word = ruling(pair.a.source, pair.b.source)
    if word and pair.log_odds <= weights.SURE:
        return pair._replace(log_odds=-weights.NEVER, kind="ruling")
    return pair if pair.log_odds > 0 and word is not False else None


def _share_a_source(ours: list[Row], theirs: list[Row]) -> bool:
    return not {row.source for row in ours}.isdisjoint(row.source for row in theirs)


def _are_two(a: Row, b: Row, pair: Pair) -> bool:
    """Whether a vague pair would join two rows that differ, or two of one log."""
    is_vague = {
        "date": not (pair.a.match_date and pair.b.match_date),
        "minute": pair.a.minute is None or pair.b.minute is None,
    }
    return (
        any(is_vague.get(cell) for cell in agreement.differences(a, b))
        or (a.kick_type != b.kick_type and not (a.is_kind_unknown or b.is_kind_unknown))
        or (pair.kind == "agreement" and a.source.log == b.source.log)
    )


def _matches(rows: list[Row], head: dict[Row, Row]) -> dict[Row, Row]:
    """Two sources' matches are one if they share a kick, or a day and their teams."""
    firsts = {(row.source, row.source_match_id): row for row in rows[::-1] if row.source_match_id}
    dated = (row for row in firsts.values() if row.match_date and row.team and row.opponent)
    by_kick = grouped(sorted(head, key=lambda row: row.node), head.get)
    by_day = grouped(dated, lambda row: (row.match_date, frozenset((row.team, row.opponent))))
    groups = Groups[Row]()
    for own in (*by_kick.values(), *by_day.values()):
        named = [firsts[row.source, row.source_match_id] for row in own if row.source_match_id]
        for a, b in product(named[:1], named[1:]):
            is_barred = ruling(a.source, b.source) is False or _share_a_source(groups[a], groups[b])
            if not is_barred:
                groups.join(a, b)
    heads = {(r.source, r.source_match_id): h for r, h in groups.heads(lambda r: r.node).items()}
    return {row: heads[key] for row in rows if (key := (row.source, row.source_match_id)) in heads}
