"""Weighs whether two players, each made of the records linked so far, are one."""

from typing import NamedTuple

from spotkick.identity import weights
from spotkick.identity.careers import Career, career_clues, is_one_club
from spotkick.identity.inputs import Record
from spotkick.identity.names import ALIKE, Likeness, name_of
from spotkick.identity.namesakes import Namesakes
from spotkick.identity.weights import Clue


class Case(NamedTuple):
    log_odds: float
    clues: list[Clue]


def case_of(*clues: Clue) -> Case:
    return Case(sum([clue.log_odds for clue in clues]), [*clues])


class Player(Career):
    def __init__(self, records: tuple[Record, ...]) -> None:
        super().__init__([mention for record in records for mention in record.mentions])
        self.records = records
        self.names = frozenset([name for record in records for name in record.names])
        self.ids = {series: record for record in records for series in record.own_ids}
        self.sides = {day: team for record in records for day, team in record.sides.items()}
        self.ties = [tie for record in records for tie in record.ties.items()]

    def spellings(self) -> dict[str, set[str]]:
        """Those with no id, by sheet."""
        found: dict[str, set[str]] = {}
        for m in (m for record in self.records if not record.number for m in record.mentions):
            found.setdefault(m.source, set()).add(name_of(m.player_name).printed.casefold())
        return found


def weigh(x: Player, y: Player, namesakes: Namesakes) -> Case:
    """The best of their cases: by names and careers, by shared kicks, or by an id."""
    ties = [tie for record, tie in x.ties if record in y.records]
    if fact := _contradiction(x, y, ties):
        return case_of(fact)
    log_odds, alike, words, is_one_word = namesakes.fit(x.names, y.names)
    if is_one_word and (x.ids or y.ids):
        log_odds = min(log_odds, weights.ONE_WORD_AND_AN_ID)
    against = []
    if alike != Likeness.SAME or is_one_word:
        ours, theirs = x.spellings(), y.spellings()
        if any(ours[sheet].isdisjoint(theirs[sheet]) for sheet in ours.keys() & theirs.keys()):
            against.append(weights.OTHER_ACCENTS if is_one_word else weights.BOTH_IN_ONE_SHEET)
    matches = {match for tie in ties if isinstance(tie, set) for match in tie}
    if alike != Likeness.SAME and not matches and not x.sides.keys().isdisjoint(y.sides):
        against.append(weights.BOTH_KICK)

    cases = [case_of(Clue(log_odds, words), *against, *career_clues(x, y))]
    cases += [case_of(tie) for tie in ties if isinstance(tie, Clue)]
    if n := len(matches):
        log_odds = weights.SHARED_KICK[min(alike, ALIKE)] + weights.FURTHER_KICK * min(n - 1, 4)
        words = f"{words} and the same kick in {n} match{'es' * (n > 1)}"
        cases.append(case_of(Clue(log_odds, words), *against))
    return max(cases)


def _contradiction(x: Player, y: Player, ties: list) -> Clue | None:
    if weights.RULED_APART in ties:
        return weights.RULED_APART
    if x.ids and not x.ids.keys().isdisjoint(y.ids):
        return weights.TWO_IDS
    if x.born_from > y.born_by + 1 or y.born_from > x.born_by + 1:
        return weights.TWO_AGES
    is_vouched = any(x in ties for x in (weights.GIVEN_ID, weights.SHARED_ID, weights.NUMBERED))
    for day in () if is_vouched else x.sides.keys() & y.sides.keys():
        if not is_one_club(x.sides[day], y.sides[day]):
            return weights.TWO_SIDES
    return None
