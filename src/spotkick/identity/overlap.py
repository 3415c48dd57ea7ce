"""Judges two logs as wholes: do more of their accounts agree than chance gives?

Some share of a taker's matches in one log is taken to be in the other too. The share that best
explains the comparisons says whether the logs overlap at all, and how far to trust each pair.
"""

from collections import Counter
from collections.abc import Iterator
from math import exp, log
from statistics import fmean
from typing import NamedTuple

import numpy as np

from spotkick.identity import weights
from spotkick.identity.agreement import is_same
from spotkick.identity.inputs import Row
from spotkick.identity.matches import Comparison
from spotkick.identity.search import grouped

SHARES = np.array([0.1, 0.2, 0.3, 0.45, 0.6, 0.75, 0.85, 0.92, 0.96, 0.99, 0.997])
# Over thousands of rows, the least error in what chance gives would pass for an overlap.
CAUTION = 0.9


class Stratum(NamedTuple):
    logs: frozenset[str]
    renaming: frozenset[str] | None  # competitions under different names may or may not be one
    timeless: str | None  # a log with no seasons


class Overlap:
    def __init__(self, comparisons: list[Comparison]) -> None:
        self._n_options = Counter(row for each in comparisons for row in (each.a, each.b))
        ranked = sorted(comparisons, key=lambda each: each.log_odds)
        self._best = {row: each.log_odds for each in ranked for row in (each.a, each.b)}
        options = grouped(ranked, self._seeker)
        self._odds = {
            r: fmean([exp(min(c.log_odds, 30)) for c in own]) for r, own in options.items()
        }
        odds = np.array([*self._odds.values()])
        self.share = float(SHARES[np.log1p(np.outer(SHARES, odds - 1)).sum(axis=1).argmax()])
        self.evidence = float(np.log1p(self.share * (CAUTION * odds - 1)).sum())
        self.is_by_pairings = fmean([any(map(_is_same_pairing, o)) for o in options.values()]) > 0.9
        best = [own[-1] for own in options.values() if own[-1].log_odds > 1]
        labels = [is_same(each.a.source_match_id, each.b.source_match_id) for each in best]
        self._are_labels_shared = labels.count(True) > 0.6 * len(labels)

    def _seeker(self, comparison: Comparison) -> Row:
        """It is the side with fewer of a taker's matches whose every one may be in the other."""
        return max(comparison.b, comparison.a, key=self._n_options.__getitem__)

    def log_odds(self, comparison: Comparison) -> float:
        """That it is one match, if the logs overlap. Either row may have a better option."""
        a, b, log_odds, _ = comparison
        if self._are_labels_shared and is_same(a.source_match_id, b.source_match_id) is False:
            return weights.NEVER
        prior, seeker = log(self.share / (1 - self.share)), self._seeker(comparison)
        # Where nearly all are in both, a row's other options are taken by their own twins.
        n_options = self._n_options[seeker] if self.share < 0.95 else 1
        own = prior + 2 * log_odds - max(self._best[a], self._best[b]) - log(n_options)
        # With many that fit alike, none is surely its twin. It still counts once if one is.
        has_a_twin = prior + log(self._odds[seeker]) > 0
        # Lists of careers give least of their older kicks, so the share that shows is too low.
        has_a_twin |= self.share > 0.3 and not (a.seasons and b.seasons)
        return max(own, weights.PRESUMED_OVERLAP) if has_a_twin and log_odds > 0 else own


def judged_together(comparisons: list[Comparison]) -> Iterator[tuple[Comparison, float]]:
    """Each with the log-odds that it is one match."""
    strata = grouped(comparisons, _stratum)
    overlaps = {stratum: Overlap(own) for stratum, own in strata.items()}
    prior = weights.LOGS_OVERLAP - log(len({stratum.logs for stratum in strata}) or 1)
    # A log with no seasons that holds most kicks of two others is a list of careers. It is taken
    # to hold those of a third as well, unless the rows speak against that.
    held = (s for s, o in overlaps.items() if o.share > 0.5 and o.evidence + prior > weights.SURE)
    n_held = Counter(stratum.timeless for stratum in held if stratum.timeless)
    for stratum, overlap in overlaps.items():
        of_logs = overlap.evidence + (0 if overlap.is_by_pairings else prior)
        of_logs += weights.RENAMED_COMPETITION * bool(stratum.renaming)
        is_presumed = n_held[stratum.timeless or ""] >= 2 and of_logs <= 0 < overlap.evidence + 1
        for comparison in strata[stratum]:
            if is_presumed:
                yield comparison, min(comparison.log_odds, 0) + weights.PRESUMED_OVERLAP
            else:
                # Its best fit is a row's twin, unless that is in real doubt.
                own = overlap.log_odds(comparison)
                yield comparison, of_logs if own > weights.THIN else min(of_logs, own)


def _stratum(comparison: Comparison) -> Stratum:
    a, b = comparison.a, comparison.b
    names = frozenset(filter(None, (a.competition, b.competition)))
    timeless = a.source.log if not a.seasons else None if b.seasons else b.source.log
    logs = frozenset((a.source.log, b.source.log))
    return Stratum(logs, names if len(names) > 1 else None, timeless)


def _is_same_pairing(comparison: Comparison) -> bool:
    """A competition, a season and two teams go most of the way to naming a match."""
    ours, theirs = ((r.competition, r.team, r.opponent, bool(r.seasons)) for r in comparison[:2])
    return ours == theirs and all(ours)
