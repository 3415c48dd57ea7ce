"""Which names are alike, and what that is worth, given how many players have such a name."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from functools import lru_cache, partial
from math import log, prod
from typing import NamedTuple

from spotkick.identity import weights
from spotkick.identity.inputs import Record
from spotkick.identity.names import ALIKE, AlikeNames, Likeness, Words, likeness
from spotkick.identity.search import grouped, meetings

# A small sheet cannot show how common a word is, so each starts with half a bearer in 3,000.
IMAGINED_BEARERS, IMAGINED_NAMES = 0.5, 3_000
# A first name is so much commoner among those of one surname, since both are of one language.
LANGUAGES = 20
SHARE_OF_AN_INITIAL, SHARE_KNOWN_BY_ONE_WORD = 0.08, 0.05
MOST_CLUBS_A_SEASON, USUAL_CLUBS = 3, 4


class Fit(NamedTuple):
    log_odds: float
    likeness: Likeness
    words: str
    is_one_word: bool = False  # the same one


class Namesakes:
    def __init__(self, records: list[Record]) -> None:
        self.bearers: dict[Words, list[Record]] = defaultdict(list)
        self._sources: dict[Words, frozenset[str]] = defaultdict(frozenset)
        for record in records:
            for name in record.names:
                self.bearers[name].append(record)
                self._sources[name] |= {mention.source for mention in record.mentions}
        self._n_names = Counter(word for name in self.bearers for word in name)
        self.fit = lru_cache(2**15)(self._fit)

    def alike(self) -> AlikeNames:
        """For each name, those of other sources that are the same but for a part or a slip."""

        def keys(name: Words, seeks: bool = False) -> list[Hashable]:
            first, is_one_word = name[0], len(name) == 1
            found: list[Hashable] = ["".join(name), frozenset(name)]
            # One word meets the longer names that start or end with it.
            found += (first, is_one_word == seeks), (name[-1], is_one_word == seeks)
            for word in name[1:]:
                found += (first[0], word), (first, word[:2]), (first, "", word[-2:])
            return [*found, (first[:3],), (first[-3:],)] if is_one_word else found

        # Two names that are in just the same sources are two names to each of them.
        kinds = grouped(sorted(self._sources), self._sources.__getitem__).values()
        sources = sorted(kinds, key=lambda names: (len(names), names[0]))
        alike = AlikeNames(list)
        for a, b in meetings(sources, keys, partial(keys, seeks=True), most=40):
            if likeness(a, b) >= ALIKE:
                alike[a].append(b)
                alike[b].append(a)
        return alike

    def _fit(self, ours: frozenset[Words], theirs: frozenset[Words]) -> Fit:
        """Of the best pair. "J. Quennell" fits two brothers, so it yields to a fuller name."""
        full = [[name for name in own if len(name) > 1 < len(name[0])] for own in (ours, theirs)]
        pairs = {(a, b) for a in full[0] or ours for b in full[1] or theirs}
        fits = [Fit(weights.NEVER, Likeness.UNLIKE, "no name")]
        for a, b in pairs | {(name, name) for name in ours & theirs}:
            alike, is_one_word = likeness(a, b), a == b and len(a) == 1
            weight = weights.ONE_WORD if is_one_word else weights.NAMES[alike]
            log_odds = weight.if_common + weight.per_log_rarity * self.rarity(a, b, alike)
            has_others = (a, b) not in pairs and all(full)
            log_odds = min(log_odds, weight.most) + weights.OTHER_FULL_NAMES * has_others
            log_odds += weights.KNOWN_NAMESAKE * (a == b and self._has_both_roles(a))
            if alike == Likeness.RESPELT and len(a) == len(b):
                log_odds += weights.OTHER_FIRST_LETTER * ({w[0] for w in a} != {w[0] for w in b})
            words = weight.words + " but other full names" * has_others
            fits.append(Fit(log_odds, alike, words, is_one_word))
        return max(fits)

    def rarity(self, a: Words, b: Words, alike: Likeness) -> float:
        """Minus the log of how many other players in this much data would fit as well."""
        short, long = (a, b) if len(a) <= len(b) else (b, a)
        words = [word for word in short if word in long or alike >= Likeness.RESPELT]
        counts = sorted(max(self._n_names[word] - 1.0 - (a != b), 0) for word in words)[:2]
        counts = [SHARE_KNOWN_BY_ONE_WORD * sum(counts)] if len(long) == 1 else counts
        shares = [(n + IMAGINED_BEARERS) / (len(self.bearers) + IMAGINED_NAMES) for n in counts]
        if len(short) > 1:
            shares[1:] = [min(LANGUAGES * shares[1], 0.3) if shares[1:] else SHARE_OF_AN_INITIAL]
        return -log(len(self.bearers) * prod(shares) + self._n_seen(short))

    def _has_both_roles(self, name: Words) -> bool:
        """Beside any two of its records, it is a keeper's at one team and a taker's at another."""
        own = self.bearers[name] if len(self.bearers[name]) > 2 else ()
        roles = [{m.role for m in record.mentions if not m.is_crossed} for record in own]
        return {"keeper"} in roles and {"taker"} in roles

    def _n_seen(self, name: Words) -> int:
        """The namesakes that show in too many clubs at once, or for one word in too many in all."""
        if len(own := self.bearers[name]) <= MOST_CLUBS_A_SEASON:
            return 0
        mentions = (mention for record in own for mention in record.mentions)
        seen = {(m.season_year, m.side.words) for m in mentions if m.side and not m.side.country}
        at_once = max(Counter(year for year, _ in seen if year).values(), default=0)
        n_clubs = len({club for _, club in seen}) * (len(name) == 1)
        return max(at_once - MOST_CLUBS_A_SEASON, n_clubs - USUAL_CLUBS, 0)
