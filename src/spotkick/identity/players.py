"""Links records into players, the best evidence first."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, product
from math import exp, log1p
from typing import NamedTuple

from spotkick.identity import weights
from spotkick.identity.clues import Case, Player, case_of, weigh
from spotkick.identity.inputs import Record
from spotkick.identity.names import ALIKE, AlikeNames, likeness
from spotkick.identity.namesakes import Namesakes
from spotkick.identity.rules import Rule, RuleError
from spotkick.identity.ties import tie
from spotkick.identity.weights import Clue

MOST_BEARERS, MOST_TEAM_MATES = 200, 12
RIVAL = Clue(0, "another player fits as well")


class Link(NamedTuple):
    """Between the records that gave two players their ids, the preferred first."""

    a: Record
    b: Record
    is_made: bool
    log_odds: float
    clues: list[Clue]


class Linker:
    """A player is known by the place in `records` of his first, whose id is preferred."""

    def __init__(self, records: list[Record], namesakes: Namesakes) -> None:
        self._records, self._namesakes = records, namesakes
        self.heads = {record: place for place, record in enumerate(records)}
        self._parts: list[tuple[Record, ...]] = [(record,) for record in records]
        self._player_of = lru_cache(2**15)(Player)
        self._cases: dict[int, dict[int, Case]] = defaultdict(dict)
        self._made: list[Link] = []

    def follow(self, ruled: list[tuple[Rule, list[Record], list[Record]]]) -> None:
        for a, b in (p for rule, *sides in ruled if not rule.is_same for p in product(*sides)):
            tie(a, b, weights.RULED_APART)
        for rule, ours, theirs in ruled:
            case = case_of(Clue(-weights.NEVER, f"player_links.csv, row {rule.source_row}"))
            for record in ours + theirs if rule.is_same else ():
                x, y = sorted((self.heads[ours[0]], self.heads[record]))
                if x != y and self._weigh(x, y).clues == [weights.RULED_APART]:
                    cause = "other rows say that these are different players."
                    raise RuleError(rule.source_row, cause)
                if x != y:
                    self._join(x, y, case)

    def link(self, candidates: Iterable[tuple[Record, Record]]) -> None:
        queue: list[tuple[float, int, int, Case]] = []

        def offer(x: int, y: int) -> None:
            case = self._cases[x][y] = self._cases[y][x] = self._weigh(x, y)
            if case.log_odds > 0:
                heapq.heappush(queue, (-round(case.log_odds, 6), min(x, y), max(x, y), case))

        for a, b in candidates:
            x, y = self.heads[a], self.heads[b]
            if x != y and a.population == b.population and y not in self._cases[x]:
                offer(x, y)
        while queue:
            _, x, y, case = heapq.heappop(queue)
            if self._cases[x].get(y) is case:
                log_odds = case.log_odds - log1p(exp(max(self._rival(x, y), self._rival(y, x))))
                if log_odds < min(weights.THIN, case.log_odds - 0.01):
                    case.clues.append(RIVAL)
                if log_odds > 0:
                    for other in self._join(x, y, Case(log_odds, case.clues)):
                        offer(x, other)

    def links(self) -> Iterator[Link]:
        """Those made, and those refused that a user may ask about."""
        yield from self._made
        for x, cases in self._cases.items():
            for y, case in cases.items():
                a, b = self._records[x], self._records[y]
                is_near = case.log_odds > weights.WORTH_A_DOUBT or a.names == b.names
                if x < y and (is_near or case.clues == [weights.RULED_APART]):
                    yield Link(a, b, False, *case)

    def _player(self, x: int) -> Player:
        return self._player_of(self._parts[x])

    def _weigh(self, x: int, y: int) -> Case:
        return weigh(self._player(x), self._player(y), self._namesakes)

    def _rival(self, x: int, y: int) -> float:
        """The log-odds that x is instead someone else, with whom he could not be y too."""
        least = max(self._cases[x][y].log_odds - weights.SURE, weights.WORTH_A_DOUBT)
        found = weights.NEVER
        for z, (log_odds, _) in self._cases[x].items():
            if z == y or log_odds <= max(least, found):
                continue
            if (self._cases[y].get(z) or self._weigh(y, z)).log_odds < weights.EXCLUSIVE:
                both = Player(self._parts[x] + self._parts[z])
                if weigh(both, self._player(y), self._namesakes).log_odds < 0:
                    found = log_odds
        return found

    def _join(self, x: int, y: int, case: Case) -> set[int]:
        """Gives those with whom either had a case, which must be weighed again."""
        self._made.append(Link(self._records[x], self._records[y], True, *case))
        self._parts[x] += self._parts[y]
        self.heads |= dict.fromkeys(self._parts[y], x)
        others = {*self._cases.pop(x, ()), *self._cases.pop(y, ())} - {x, y}
        for other in others:
            self._cases[other].pop(y, None)
        return others


def candidates(
    records: list[Record], namesakes: Namesakes, alike: AlikeNames
) -> Iterator[tuple[Record, Record]]:
    """Those with a tie, with the same name or nearly, or with a word of it and a team."""
    yield from ((record, other) for record in records for other in record.ties)
    team_mates = defaultdict(list)
    for name, own in namesakes.bearers.items():
        yield from combinations(own[:MOST_BEARERS], 2)
        for other in (other for other in alike.get(name, ()) if name < other):
            if (
                namesakes.fit(frozenset([name]), frozenset([other])).log_odds
                > weights.WORTH_A_DOUBT
            ):
                yield from product(own[:MOST_BEARERS], namesakes.bearers[other][:MOST_BEARERS])
        for record in own:
            for team in filter(None, {mention.side for mention in record.mentions}):
                for word in name if len(team.sources) > 1 else name[-1:]:
                    team_mates[team.words, word].append((record, name))
    for mates in (mates for mates in team_mates.values() if 1 < len(mates) <= MOST_TEAM_MATES):
        for (a, ours), (b, theirs) in combinations(mates, 2):
            if a is not b and likeness(ours, theirs) >= ALIKE:
                yield a, b
