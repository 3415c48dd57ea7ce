"""What ties two records together apart from their names: a kick, or an id."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations, pairwise, permutations, product

from spotkick.identity import weights
from spotkick.identity.agreement import is_same_player, likeness_of
from spotkick.identity.inputs import Record, Row
from spotkick.identity.names import name_of
from spotkick.identity.rules import Directory
from spotkick.identity.search import grouped
from spotkick.identity.weights import Clue

LEAST_NUMBERED_NAMES = 4


def tie(a: Record, b: Record, clue: Clue) -> None:
    a.ties[b] = b.ties[a] = clue


def tie_by_kicks(rows: list[Row], head: dict[Row, Row]) -> None:
    """Also notes each record's side each day. A merged kick's sides are its first source's."""
    for row in rows:
        kick = head.get(row, row)
        day = kick.match_date or (kick.source_match_id and (kick.source, kick.source_match_id))
        if day and kick.kick_type != "training":
            if row.taker and kick.team:
                row.taker.sides[day] = kick.team
            is_crossed = row.keeper_mention and row.keeper_mention.is_crossed
            if row.keeper and kick.opponent and not is_crossed:
                row.keeper.sides[day] = kick.opponent
    for kick, own in grouped(head, head.__getitem__).items():
        for records in ({row.taker for row in own}, {row.keeper for row in own}):
            for a, b in permutations([record for record in records if record and record.names], 2):
                if isinstance(matches := a.ties.setdefault(b, set()), set):
                    matches.add((kick.source, kick.source_match_id or kick.match_date or kick.node))


def tie_by_ids(records: list[Record]) -> None:
    """A sheet made from a feed, or last year's, has its ids. The names beside them show it."""
    numbered = [record for record in records if record.number and record.names]
    series: dict[str, dict] = {}
    for record in numbered:
        for name in record.own_ids:
            series.setdefault(name, {})[record.population, record.number] = record

    @cache
    def are_alike(ours: str, theirs: str) -> bool:
        ids = series[ours].keys() & series[theirs].keys()
        agree = [bool(is_same_player(series[ours][id], series[theirs][id])) for id in ids]
        return sum(agree) > 0.8 * len(agree)

    for own in grouped(numbered, lambda record: (record.population, record.number)).values():
        # Sheets that each count their own players from 1 would all meet here.
        for a, b in combinations(own, 2) if len(own) <= 20 else ():
            pairs = product([*a.own_ids][:9], [*b.own_ids][:9])
            if likeness_of(a, b) and any(are_alike(*pair) for pair in pairs):
                tie(a, b, weights.SHARED_ID)
    for record in records:
        if record.stray_from:
            tie(record, record.stray_from, weights.ONE_ID)


def tie_by_borrowed_ids(records: list[Record], directory: Directory) -> None:
    """A name's id stands for its record at each team, of which the sheet's team is meant."""
    for record in (record for record in records if record.has_borrowed_id):
        id, teams = str(record.number), {m.side for m in record.mentions}
        found = directory.everyone(id)
        if id.startswith("name:"):
            found = [other for other in found if not other.number] or found
            found.sort(key=lambda other: -sum(m.n_mentions for m in other.mentions))
            found.sort(key=lambda other: teams.isdisjoint(m.side for m in other.mentions))
        for other in [other for other in found if not other.has_borrowed_id][:1]:
            tie(record, other, weights.GIVEN_ID)


def tie_by_numbering(records: list[Record]) -> None:
    """A sheet that numbers its namesakes as a habit has one player to each of its names."""
    bare = [record for record in records if not record.number]
    numbered = (r for r in bare if name_of(r.mentions[0].player_name).is_numbered)
    n_numbered = Counter(source for r in numbered for source in {m.source for m in r.mentions})
    bearers: dict[tuple[str, str], dict[Record, None]] = defaultdict(dict)
    for record in bare:
        for m in record.mentions:
            if n_numbered.get(m.source, 0) >= LEAST_NUMBERED_NAMES:
                bearers[m.source, name_of(m.player_name).key][record] = None
    for own in bearers.values():
        for a, b in pairwise(own):
            tie(a, b, weights.NUMBERED)
