"""The user's word: `overlaps` in a mapping file, player_links.csv and players.csv."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from spotkick.identity.inputs import Record, Source
from spotkick.identity.names import name_of, team_key, without_marks
from spotkick.identity.search import grouped


@dataclass(frozen=True)
class Rule:
    source_row: int
    player_a: str
    player_b: str
    is_same: bool


class RuleError(ValueError):
    def __init__(self, row: int, cause: str) -> None:
        super().__init__(f"player_links.csv, row {row}: {cause}")


def ruling(a: Source, b: Source) -> bool | None:
    """Whether two sources hold the same kicks."""
    if a.path.startswith((*b.separate_from,)) or b.path.startswith((*a.separate_from,)):
        return False
    return a.path.startswith((*b.same_as,)) or b.path.startswith((*a.same_as,)) or None


class Directory:
    def __init__(self, records: list[Record]) -> None:
        self._records = records

    @cached_property
    def _by_text(self) -> dict[str, dict[Record, None]]:
        found: dict[str, dict[Record, None]] = {}
        for record in self._records:
            keys = {name_of(m.player_name).key for m in record.mentions if m.player_name}
            # An id whose Hindi or Thai marks were dropped still finds its player.
            unmarked = (f"?{without_marks(key)}" for key in keys if not key.isascii())
            for text in (record.id, *record.own_ids.values(), *keys, *unmarked):
                found.setdefault(text, {})[record] = None
        return found

    def everyone(self, text: str) -> list[Record]:
        """Whom an id, a name or Name@Team may mean."""
        if ":" in text and text in self._by_text:
            return [*self._by_text[text]]
        prefix = re.match("name:(men|women):", text)
        name, at, team = text[prefix.end() if prefix else 0 :].partition("@")
        key = name_of(name.strip()).key
        found = self._by_text.get(key) or self._by_text.get(f"?{key}" if prefix else "", {})
        return [
            record
            for record in found
            if (not prefix or record.population == prefix[1])
            and (not at or team_key(team) in [team_key(m.team or "") for m in record.mentions])
        ]

    def _meant(self, text: str, row: int) -> list[Record]:
        """A bare name comes before one that goes with an id, and a kick before a squad."""
        found = self.everyone(text)
        if bare := [record for record in found if not record.number]:
            return bare
        found = [r for r in found if any(m.role != "squad" for m in r.mentions)] or found
        if not found:
            raise RuleError(row, f"no player is called or has the id '{text}'.")
        if len(found) > 1:
            ids = ", ".join(sorted(record.id for record in found))
            raise RuleError(row, f"'{text}' may be any of {ids}. Give the id.")
        return found

    def resolve(self, rules: list[Rule]) -> Iterator[tuple[Rule, list[Record], list[Record]]]:
        """The records on each side. Name@Team sets that team's apart from the rest of the name."""
        sides = {t: self._meant(t, r.source_row) for r in rules for t in (r.player_a, r.player_b)}
        apart = {record for text, own in sides.items() if "@" in text for record in own}
        for text, own in sides.items():
            sides[text] = [record for record in own if "@" in text or record not in apart] or own
        for rule in rules:
            a = grouped(sides[rule.player_a], lambda record: record.population)
            b = grouped(sides[rule.player_b], lambda record: record.population)
            shared = [each for each in a if each in b and (rule.is_same or a[each] != b[each])]
            if not shared:
                cause = "these are a man and a woman, or one name twice."
                raise RuleError(rule.source_row, f"{cause} To part namesakes, write Name@Team.")
            yield from ((rule, a[population], b[population]) for population in shared)
